import { secureHeaders as withHeaders } from 'hono/secure-headers';

const self = ["'self'"];

/** No page may load from, send to, or be framed by another site. */
export const secureHeaders = withHeaders({
  contentSecurityPolicy: {
    defaultSrc: self,
    styleSrc: [...self, "'unsafe-inline'"],
    imgSrc: [...self, 'data:', 'blob:'],
    baseUri: ["'none'"],
    formAction: self,
    frameAncestors: ["'none'"],
  },
  // It would bind every service of the host to HTTPS.
  strictTransportSecurity: false,
});
