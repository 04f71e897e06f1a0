import { findLanguage, type Language } from '@brink/rules/words';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

/** What `?lang=` asks for. A request whose URL cannot be read has no query. */
export const languageOf = ({ query }: FastifyRequest): Language =>
  findLanguage((query as { lang?: unknown } | null | undefined)?.lang);

/** The `Language` that the answer is to be in. */
export const TheLanguage = createParamDecorator((_: unknown, context): Language =>
  languageOf(context.switchToHttp().getRequest<FastifyRequest>()),
);
