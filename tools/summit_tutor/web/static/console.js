// Sends the console's forms without leaving the page, so that a refusal loses nothing that was typed.
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

function say({ said, link }, tone = "good") {
  const box = element("div", { className: `toast ${link ? "lasting" : tone}`, textContent: said });
  if (link) box.append(element("input", { value: link, readOnly: true, ariaLabel: "To copy" }));
  if (link) box.append(element("button", { textContent: "Done", onclick: () => location.reload() }));
  document.getElementById("said").replaceChildren(box);
  box.querySelector("input")?.select();
}

function fieldsOf(form, submitter) {
  const fields = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (name.endsWith("[]")) (fields[name.slice(0, -2)] ??= []).push(...value.split(/\r?\n/));
    else if (form.elements[name].type === "datetime-local") fields[name] = value ? new Date(value).toISOString() : null;
    else fields[name] = value;
  }
  return fields;
}

async function send(form, submitter) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fieldsOf(form, submitter)) };
  if (form.dataset.limit) {
    const size = [...form.elements.files.files].reduce((sum, file) => sum + file.size, 0);
    if (size > form.dataset.limit) return say({ said: `The limit is ${form.dataset.limit / 1e6} MB; the grade command takes more.` }, "bad");
    Object.assign(request, { headers: {}, body: new FormData(form) });
    say({ said: "Sending the files…" }, "lasting");
  }
  for (;;) {
    const response = await summitConnection.ask(form.action, request);
    if (!response.ok) {
      say({ said: await summitConnection.reasonOf(response) }, "bad");
      return form.querySelector("textarea")?.focus();
    }
    if (response.headers.has("Content-Disposition")) {
      element("a", { href: URL.createObjectURL(await response.blob()), download: form.action.split("/").pop() }).click();
      return say({ said: "The file is in your downloads." });
    }
    const done = await response.json();
    if (!done.left) return finish(form, done);
    say({ said: `${done.left} to go…` }, "lasting");
  }
}

function finish(form, done) {
  if (done.link) return say(done);
  const item = form.closest(".item"), next = item && (neighbour(item, 1) ?? neighbour(item, -1));
  if (next) {
    item.remove();
    next.focus();
    refreshQueue();
    return say(done);
  }
  sessionStorage.setItem("said", done.said);
  done.go ? location.assign(done.go) : location.reload();
}

const fetchPageAgain = () =>
  fetch(location.href)
    .then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"))
    .catch(() => null);

// A ruling can settle other marks too, and moves later ones up onto this page. Replies that are being typed stay.
let refreshes = 0;
async function refreshQueue() {
  const number = ++refreshes, fresh = await fetchPageAgain(), items = document.getElementById("items");
  if (number < refreshes || !fresh?.getElementById("items")) return;
  const hadFocus = items.contains(document.activeElement);
  for (const item of items.querySelectorAll(".item")) {
    if (!fresh.getElementById(item.id) && !item.querySelector("textarea").value) item.remove();
  }
  items.append(...[...fresh.getElementById("items").children].filter((item) => !document.getElementById(item.id)));
  for (const part of ["nav a[aria-current]", "select[name=reason]", "#pager"]) {
    document.querySelector(part).replaceWith(fresh.querySelector(part));
  }
  if (hadFocus && !items.contains(document.activeElement)) items.querySelector(".item")?.focus();
}

function neighbour(item, step) {
  const items = [...document.querySelectorAll(".item")];
  return items[items.indexOf(item) + step];
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  form.ariaBusy = "true";
  await send(form, event.submitter).finally(() => (form.ariaBusy = null));
});

document.addEventListener("keydown", (event) => {
  const item = event.target.closest(".item");
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("textarea, input, select")) return event.key === "Escape" && item?.focus();
  const move = (step) => (item ? neighbour(item, step) : document.querySelector(".item"))?.focus();
  const press = (selector) => event.repeat || item?.querySelector(selector).click();
  const action = {
    j: () => move(1),
    k: () => move(-1),
    r: () => item?.querySelector("textarea").focus(),
    f: () => press("a.alike"),
    1: () => press("button[value=met]"),
    2: () => press("button[value=wrong]"),
    3: () => press("button[value=missing]"),
  }[event.key];
  if (!action || !document.querySelector(".item")) return;
  event.preventDefault();
  action();
});

document.addEventListener("change", ({ target }) => {
  for (const box of target.dataset.ticks ? document.getElementsByName(target.dataset.ticks) : []) box.checked = target.checked;
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.needs) target.form.elements[target.dataset.needs].required = target.value.trim() !== "";
});

document.addEventListener("dragover", (event) => event.target.closest?.(".drop") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const input = event.target.closest?.(".drop")?.querySelector("input"), all = new DataTransfer();
  if (!input) return;
  event.preventDefault();
  for (const file of [...input.files, ...event.dataTransfer.files]) all.items.add(file);
  input.files = all.files;
});

async function followProgress(shown) {
  const page = await fetchPageAgain(), fresh = page?.getElementById("progress");
  if (page && !fresh) return location.reload();
  if (fresh) shown.replaceChildren(...fresh.childNodes);
  setTimeout(followProgress, 1000, shown);
}

addEventListener("DOMContentLoaded", () => {
  if (document.getElementById("progress")) followProgress(document.getElementById("progress"));
  const said = sessionStorage.getItem("said");
  sessionStorage.removeItem("said");
  if (said) say({ said });
  document.querySelector(".item")?.focus({ preventScroll: true });
});
