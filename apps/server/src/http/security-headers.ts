import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import helmet from 'helmet';

const SELF = "'self'";
const NONE = "'none'";

const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults include upgrade-insecure-requests, which breaks plain http on a LAN.
    useDefaults: false,
    directives: {
      defaultSrc: [SELF],
      objectSrc: [NONE],
      baseUri: [NONE],
      formAction: [SELF],
      frameAncestors: [NONE],
    },
  },
  // Browsers complain of these two over plain http.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // That promise is for whoever ends TLS to make.
  strictTransportSecurity: false,
  xFrameOptions: { action: 'deny' },
});

export function secureResponses(app: NestFastifyApplication): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, reply, done) => {
      // Answers hold secrets and keys. Only the client's files, which set their own policy, may be kept.
      reply.header('cache-control', 'no-store');
      setSecurityHeaders(request.raw, reply.raw, () => done());
    });
}
