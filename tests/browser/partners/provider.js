// A real OpenID Connect provider, whose sign-in page takes any name.
import { text } from "node:stream/consumers";
import { decodeJwt } from "jose";
import Provider from "oidc-provider";

import { listen, makeKey } from "./server.js";

export const SECRET = "the-client-secret-of-the-tests";

export async function startProvider() {
  let oidc, handle;
  const server = await listen(async (request, response) => {
    if (partner.hangs) return;
    if (!request.url.startsWith("/interaction/")) return handle(request, response);
    if (request.method === "GET") {
      return response.setHeader("content-type", "text/html").end('<form method="post"><input name="name"><button>Go on</button></form>');
    }
    const accountId = new URLSearchParams(await text(request)).get("name");
    const grant = new oidc.Grant({ accountId, clientId: "cutscore" });
    grant.addOIDCScope("openid email profile");
    await oidc.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
  });
  const partner = {
    ...server,
    env: { CUTSCORE_OIDC_ISSUER: server.url, CUTSCORE_OIDC_CLIENT_ID: "cutscore", CUTSCORE_OIDC_CLIENT_SECRET: SECRET },
    hangs: false,
    /** If set, it replaces each ID token. */
    forge: null,

    /** Starts afresh, with a new key. A person's name is their email address. */
    async configure(siteUrl, keyId) {
      const key = await makeKey(keyId);
      oidc = new Provider(server.url, {
        clients: [{ client_id: "cutscore", client_secret: SECRET, redirect_uris: [`${siteUrl}/sso/callback`] }],
        jwks: { keys: [key.privateJwk] },
        cookies: { keys: ["for the tests"] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        claims: { email: ["email", "email_verified"] },
        ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
        findAccount: (_, email) => ({ accountId: email, claims: () => ({ sub: email, email, email_verified: !email.startsWith("unverified") }) }),
      });
      oidc.use(async (context, next) => {
        await next();
        if (partner.forge && context.body?.id_token) context.body.id_token = await partner.forge(decodeJwt(context.body.id_token), key);
      });
      handle = oidc.callback();
    },
  };
  return partner;
}
