// What the sign-in provider and the learning platform have in common.
import { once } from "node:events";
import { createServer } from "node:http";
import { SignJWT, UnsecuredJWT, exportJWK, generateKeyPair } from "jose";

/** Listens on loopback. The site is at 127.0.0.1, so to a browser `localhost` is another site. */
export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://localhost:${server.address().port}`, close };
}

export async function makeKey(kid) {
  const { privateKey, publicKey } = await generateKeyPair("RS256", { extractable: true });
  return { kid, privateKey, privateJwk: { ...(await exportJWK(privateKey)), kid }, publicJwk: { ...(await exportJWK(publicKey)), kid } };
}

export function sign(claims, key) {
  return new SignJWT(claims).setProtectedHeader({ alg: "RS256", kid: key.kid }).sign(key.privateKey);
}

/** Each way to spoil a token, after the words that must refuse it. */
export const FORGERIES = [
  ["signature does not match", async (claims, key) => sign(claims, await makeKey(key.kid))],
  ["wrong issuer", (claims, key) => sign({ ...claims, iss: "https://elsewhere.example" }, key)],
  ["audience is another site", (claims, key) => sign({ ...claims, aud: "another-client" }, key)],
  ["nonce is not the one", (claims, key) => sign({ ...claims, nonce: "another" }, key)],
  ["has expired", (claims, key) => sign({ ...claims, iat: claims.iat - 900, exp: claims.iat - 600 }, key)],
  ["is not signed", (claims) => new UnsecuredJWT(claims).encode()],
];
