// A learning platform with one course. It frames the tool, and is as strict about scores as Moodle.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { createRemoteJWKSet, jwtVerify } from "jose";

import { listen, makeKey, sign } from "./server.js";

export const CLAIM = "https://purl.imsglobal.org/spec/lti/claim/";
export const ACCESS_TOKEN = "the-access-token-of-the-tests";
const DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/";
const TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration";

function postingPage(action, fields, target = "_self") {
  const inputs = Object.entries(fields).map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`);
  return `<form method="post" action="${action}" target="${target}">${inputs.join("")}</form><script>document.forms[0].submit()</script>`;
}

export async function startPlatform() {
  const launches = new Map();
  const frame = (source = "") => `<iframe name="tool" title="Tool" ${source} style="width: 100%; height: 95vh"></iframe>`;
  const verify = async (token, audience) => (await jwtVerify(token, createRemoteJWKSet(new URL(platform.tool.jwks_uri)), { issuer: "tool", audience })).payload;

  function claimsOf({ user, role = "Learner", course = "course-1", choose }, nonce) {
    const iat = Math.floor(Date.now() / 1000);
    const asked = choose
      ? { [`${CLAIM}message_type`]: "LtiDeepLinkingRequest", [`${DEEP_LINKING}deep_linking_settings`]: { deep_link_return_url: `${url}/chosen`, data: "kept" } }
      : {
          [`${CLAIM}message_type`]: "LtiResourceLinkRequest",
          [`${CLAIM}custom`]: platform.item?.custom,
          "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": { lineitem: `${url}/items/1?type=2` },
        };
    return {
      ...{ iss: url, aud: "tool", sub: user, name: `The ${user}`, email: "shared@school.example", nonce, iat, exp: iat + 60 },
      [`${CLAIM}version`]: "1.3.0",
      [`${CLAIM}deployment_id`]: "7",
      [`${CLAIM}context`]: { id: course, title: `Networks, ${course}` },
      [`${CLAIM}roles`]: [`membership#${role}`, "system/person#Administrator"].map((end) => `http://purl.imsglobal.org/vocab/lis/v2/${end}`),
      "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": { context_memberships_url: `${url}/members?page=0` },
      ...asked,
    };
  }

  const routes = {
    "/configuration": () => ({
      issuer: url,
      authorization_endpoint: `${url}/auth`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
      registration_endpoint: `${url}/register`,
    }),
    "/frame": ({ query }) => frame(`src="${query.url}"`),
    "/register": ({ body, request }) => {
      assert.equal(request.headers.authorization, "Bearer once");
      platform.tool = JSON.parse(body);
      return { client_id: "tool", [TOOL]: { deployment_id: "7" } };
    },
    "/keys": () => ({ keys: [platform.key.publicJwk] }),
    "/course": ({ query }) => {
      const hint = randomUUID();
      launches.set(hint, query);
      return frame() + postingPage(platform.tool.initiate_login_uri, { iss: url, login_hint: query.user, lti_message_hint: hint }, "tool");
    },
    "/auth": async ({ query }) => {
      const launch = launches.get(query.lti_message_hint);
      assert.ok(launches.delete(query.lti_message_hint), "a hint works once");
      assert.deepEqual([query.client_id, query.login_hint, query.redirect_uri], ["tool", launch.user, platform.tool.redirect_uris[0]]);
      const token = await (platform.forge ?? sign)(claimsOf(launch, query.nonce), platform.key);
      platform.lastLaunch = postingPage(query.redirect_uri, { id_token: token, state: query.state }, "_self");
      return platform.lastLaunch;
    },
    "/replay": () => platform.lastLaunch,
    "/chosen": async ({ body }) => {
      const claims = await verify(new URLSearchParams(body).get("JWT"), url);
      assert.deepEqual([claims[`${DEEP_LINKING}data`], claims[`${CLAIM}deployment_id`]], ["kept", "7"]);
      [platform.item] = claims[`${DEEP_LINKING}content_items`];
      return `<p>Added ${platform.item.title}</p>`;
    },
    "/token": async ({ body }) => {
      assert.equal((await verify(new URLSearchParams(body).get("client_assertion"), `${url}/token`)).sub, "tool");
      return { access_token: ACCESS_TOKEN };
    },
    "/members": ({ query, response }) => {
      const page = Number(query.page);
      if (page + 1 < platform.members.length) response.setHeader("link", `<${url}/members?page=${page + 1}>; rel="next"`);
      const [user, role] = platform.members[page];
      return { members: [{ user_id: user, name: `The ${user}`, roles: [role], status: "Active" }] };
    },
    "/items/1/scores": ({ query, body, request, response }) => {
      assert.deepEqual([query.type, request.headers["content-type"]], ["2", "application/vnd.ims.lis.v1.score+json"]);
      assert.equal(request.headers.authorization, `Bearer ${ACCESS_TOKEN}`);
      const score = JSON.parse(body);
      const isStale = platform.scores.some((old) => old.userId === score.userId && old.timestamp.slice(0, 19) >= score.timestamp.slice(0, 19));
      response.statusCode = platform.scoreStatus ?? (isStale ? 409 : 200);
      if (response.statusCode === 200) platform.scores.push(score);
      return response.statusCode === 200 ? {} : { error: "not today" };
    },
  };

  const { url, close } = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const reply = (await routes[pathname]?.({ query: Object.fromEntries(searchParams), body: await text(request), request, response })) ?? "";
    response.setHeader("content-type", typeof reply === "string" ? "text/html" : "application/json");
    response.end(typeof reply === "string" ? reply : JSON.stringify(reply));
  });
  const platform = { url, close, key: await makeKey("first"), members: [], scores: [], forge: null, scoreStatus: null };
  return platform;
}
