// Adds an image to a text of the question editor, from a file, the clipboard or a drop.

const part = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Inserts text at the cursor, as if it had been typed.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
export function insert(area, text) {
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.focus();
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<{name?: string, error?: string}>}
 */
async function upload(form, file) {
  const body = new FormData();
  body.append("owner", document.body.dataset.owner ?? "");
  body.append("image", file);
  const reply = await fetch(`${form.action}/images`, { method: "POST", body }).catch(() => null);
  const error = reply?.status === 413 ? "That file is too large." : "The image could not be sent. Try again.";
  return (await reply?.json().catch(() => null)) ?? { error };
}

/**
 * @param {HTMLFormElement} form
 * @param {() => HTMLTextAreaElement} current returns the text that the button adds an image to
 */
export function enableImages(form, current) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("image-dialog"));
  const [file, alt] = [part("image-file"), part("image-alt")];
  let area = current();

  const open = (/** @type {HTMLTextAreaElement} */ target, /** @type {FileList | undefined} */ files) => {
    area = target;
    file.form?.reset();
    part("image-target").textContent = `It goes into: ${area.labels[0].textContent}`;
    part("image-fault").textContent = "";
    dialog.showModal();
    if (!files) return;
    // The event's own list is emptied once the event is over.
    const copy = new DataTransfer();
    copy.items.add(files[0]);
    file.files = copy.files;
    alt.focus();
  };
  part("add-image").hidden = false;
  part("add-image").addEventListener("click", () => open(current(), undefined));

  for (const target of /** @type {NodeListOf<HTMLTextAreaElement>} */ (form.querySelectorAll("[data-mentions]"))) {
    const receive = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
      // Word and Excel put a picture of the copied text beside the text.
      if (!data?.files.length || (data.types.includes("text/html") && data.getData("text/plain").trim())) return;
      event.preventDefault();
      open(target, data.files);
    };
    target.addEventListener("paste", (event) => receive(event, event.clipboardData));
    target.addEventListener("drop", (event) => receive(event, event.dataTransfer));
    target.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }

  dialog.addEventListener("submit", async (event) => {
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    if (button.value === "cancel" || !file.files) return;
    event.preventDefault();
    button.disabled = true;
    const { name, error } = await upload(form, file.files[0]);
    button.disabled = false;
    part("image-fault").textContent = error ?? "";
    if (!name || !dialog.open) return;
    dialog.close();
    const gap = /\S$/.test(area.value.slice(0, area.selectionStart)) ? "\n\n" : "";
    insert(area, `${gap}![${alt.value.trim().replace(/[[\]\\`*_<$]/g, "\\$&")}](${name})`);
  });
}
