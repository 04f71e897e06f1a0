import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { description, version } from '../../../../package.json';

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
  return SwaggerModule.createDocument(app, outline);
}

/** The document is made when it is first asked for, which keeps that work out of start-up. */
export function serveOpenApi(app: NestFastifyApplication): void {
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get('/api/openapi.json', () => (document ??= describe(app)));
}
