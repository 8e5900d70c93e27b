// Hands control back to a learning platform.

document.querySelector("button[data-close]")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});

const answer = document.querySelector("form[data-return]");
if (answer instanceof HTMLFormElement) answer.submit();
