import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { description, version } from '../../../../package.json';

const TABLE_ID = { name: 'id', in: 'path', required: true, schema: { type: 'string' } } as const;

function describe(app: NestFastifyApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Brink')
    .setDescription(description)
    .setVersion(version)
    .addSecurity('bearer', {
      type: 'http',
      scheme: 'bearer',
      description: 'A host, Keeper, player, screen or invite key.',
    })
    .build();
  const document = SwaggerModule.createDocument(app, outline);
  // The guard reads `:id`, so most routes never name it themselves.
  for (const [path, item] of Object.entries(document.paths)) {
    if (path.includes('{id}')) item.parameters = [TABLE_ID];
  }
  return document;
}

/** The document is made when it is first asked for, which keeps that work out of start-up. */
export function serveOpenApi(app: NestFastifyApplication): void {
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/api/openapi.json', () => (document ??= describe(app)));
}
