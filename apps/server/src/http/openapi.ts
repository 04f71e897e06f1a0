import { LANGUAGES } from '@brink/rules/words';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { description, version } from '../../../../package.json';

const TABLE_ID = { name: 'id', in: 'path', required: true, schema: { type: 'string' } } as const;
const LANGUAGE = {
  name: 'lang',
  in: 'query',
  required: false,
  description: `The language of the answer’s words: ${LANGUAGES.map(({ code }) => code).join(', ')}. Any other code, or none, is English.`,
  schema: { type: 'string' },
} as const;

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
  // These are read outside the routes, so most routes never name them themselves.
  for (const [path, item] of Object.entries(document.paths)) {
    item.parameters = path.includes('{id}') ? [TABLE_ID, LANGUAGE] : [LANGUAGE];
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
