import type { Reader } from '@brink/rules';
import { Refusal } from '@brink/rules/words';
import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { languageOf } from '../http/language.ts';
import { m } from '../messages.ts';
import type { LiveTable } from '../tables/live-table.ts';
import { Gatekeeper, type Visit } from './gatekeeper.ts';
import type { Pass, Role } from './pass.ts';

const ROLES = Symbol('roles');
const APPENDS_ONLY = Symbol('appends only');

type Request = FastifyRequest<{ Params: { id?: string } }> & { visit?: Visit | null };

/** The keys that open a route. A table's key must belong to the route's `:id`. A route that names none is shut. */
export function Allow(...roles: [Role, ...Role[]]): MethodDecorator {
  return applyDecorators(SetMetadata(ROLES, roles), ApiBearerAuth(), ApiExtension('x-roles', roles));
}

export function AllowAnyone(): MethodDecorator {
  return applyDecorators(SetMetadata(ROLES, 'anyone'), ApiExtension('x-roles', ['anyone']));
}

/** See `Knock.appendsOnly`. */
export const AppendsOnly = (): MethodDecorator => SetMetadata(APPENDS_ONLY, true);

const visitOf = (context: ExecutionContext): Visit | null | undefined =>
  context.switchToHttp().getRequest<Request>().visit;

/** The route's `LiveTable`, caught up with every server. The host gets null, and asks `Tables` instead. */
export const TheTable = createParamDecorator(
  (_: unknown, context): LiveTable | null => visitOf(context)?.table ?? null,
);

/** Whom the caller's key stands for, and their language: null for the host and an invitation. */
export const TheReader = createParamDecorator((_: unknown, context): Reader | null => {
  const request = context.switchToHttp().getRequest<Request>();
  const viewer = request.visit?.pass.viewer;
  return viewer ? { ...viewer, language: languageOf(request) } : null;
});

/** The caller's `Pass`: null for the host. */
export const ThePass = createParamDecorator(
  (_: unknown, context): Pass | null => visitOf(context)?.pass ?? null,
);

@Injectable()
export class KeyGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly gatekeeper: Gatekeeper,
  ) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    // A socket showed its key in the handshake, and the gateway checks the role of each message.
    return context.getType() === 'ws' || this.checkRequest(context);
  }

  private async checkRequest(context: ExecutionContext): Promise<true> {
    const handler = context.getHandler();
    const roles = this.reflector.get<Role[] | 'anyone' | undefined>(ROLES, handler);
    if (roles === 'anyone') return true;
    if (!roles) throw new Error(`The route ${handler.name} needs @Allow or @AllowAnyone.`);

    const request = context.switchToHttp().getRequest<Request>();
    const key = /^Bearer +(\S.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!key)
      throw new Refusal('unauthorized', m('server.key.missing', { header: 'Authorization: Bearer KEY' }));
    request.visit = await this.gatekeeper.admit({
      key,
      roles,
      table: roles.every((role) => role === 'host') ? undefined : request.params.id,
      address: () => request.ip,
      appendsOnly: this.reflector.get<boolean | undefined>(APPENDS_ONLY, handler),
    });
    return true;
  }
}
