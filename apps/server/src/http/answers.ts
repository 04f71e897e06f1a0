import { Refused } from '@brink/events';
import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { ZodType } from 'zod';

/** Describes a route for OpenAPI, and has it answer 200 whatever its method. */
export function Answers(summary: string, schema?: ZodType): MethodDecorator {
  return applyDecorators(
    HttpCode(200),
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'Done.', ...(schema && { standardSchema: schema }) }),
    ApiResponse({ status: 'default', description: 'A refusal.', standardSchema: Refused }),
  );
}

/** Describes a route whose body is a file as it is. */
export function TakesFile(mediaType: string): MethodDecorator {
  return applyDecorators(ApiConsumes(mediaType), ApiBody({ schema: { type: 'string', format: 'binary' } }));
}
