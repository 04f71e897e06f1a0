import { Refused } from '@brink/events';
import { applyDecorators, HttpCode } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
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
