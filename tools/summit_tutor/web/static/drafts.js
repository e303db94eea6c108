// Fills the boxes and saves them. What the tutor has not yet acknowledged is also kept in the browser, so it outlives
// a lost connection and a reload; and a draft is saved only over the text that this tab last saw.
window.summitDrafts = (() => {
  const RETRY_MS = 3000, PATIENCE_MS = 20000, MESSAGE_BOXES = ["message", "appeal"];
  // By exercise: `saved` is what the tutor is known to have, `text` is in the box, `sent` may or may not have arrived,
  // `rival` is what another tab saved meanwhile, and `trouble` is why `text` is not saved.
  const drafts = new Map();
  let step = {}, saving = Promise.resolve(), retry, isQueued = false, hasTypedSinceEvent = false;

  const boxOf = (id) => document.querySelector(`#${id} textarea`);
  const isUnsaved = (draft) => draft.text !== draft.saved || draft.sent !== undefined;
  const prefix = () => `summit-tutor/${step.person}/`;

  function fill(id, text) {
    boxOf(id).value = text;
    boxOf(id).dispatchEvent(new Event("input", { bubbles: true }));
  }

  // A browser may refuse storage. The text is then still in the page, and leaving asks first.
  function withStorage(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  function keep(exercise) {
    const draft = drafts.get(exercise), key = prefix() + exercise, { saved, text, sent } = draft;
    withStorage(() => (isUnsaved(draft) ? localStorage.setItem(key, JSON.stringify({ saved, text, sent })) : localStorage.removeItem(key)));
  }

  function recover() {
    for (const [key, kept] of withStorage(() => Object.entries(localStorage)) ?? []) {
      if (key.startsWith(prefix())) drafts.set(key.slice(prefix().length), JSON.parse(kept));
    }
    return MESSAGE_BOXES.map((id) => boxOf(id)?.value || (withStorage(() => sessionStorage.getItem(prefix() + id)) ?? ""));
  }

  async function send(exercise, draft) {
    // An unanswered save is repeated first, or it would later be taken for another tab's.
    const text = (draft.sent ??= draft.text), body = JSON.stringify({ exercise, text, replacing: draft.saved });
    keep(exercise);
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body, signal: AbortSignal.timeout(PATIENCE_MS) };
    const response = await summitConnection.ask("/draft", request);
    if (response.ok) {
      const { rival } = await response.json();
      Object.assign(draft, { sent: undefined, trouble: undefined }, rival === null ? { saved: text } : { rival });
    } else {
      draft.trouble = await summitConnection.reasonOf(response);
      if (![400, 413].includes(response.status)) return false;
      Object.assign(draft, { sent: undefined, refused: text });
    }
    keep(exercise);
    return true;
  }

  async function saveAll() {
    clearTimeout(retry);
    isQueued = false;
    for (const [exercise, draft] of drafts) {
      while (isUnsaved(draft) && draft.rival === undefined && draft.text !== draft.refused) {
        if (await send(exercise, draft).catch(() => false)) continue;
        retry = setTimeout(save, RETRY_MS);
        return show();
      }
      if (!isUnsaved(draft)) Object.assign(draft, { trouble: undefined, rival: undefined, refused: undefined });
    }
    show();
  }

  function save() {
    if (!isQueued) saving = saving.then(saveAll);
    isQueued = true;
    return saving;
  }

  function show() {
    const { trouble = "", rival } = drafts.get(step.exercise) ?? {}, state = document.getElementById("draft-state");
    if (!state) return;
    const said = state.querySelector(".trouble"), choice = state.querySelector(".rival");
    if (said.textContent !== trouble) said.textContent = trouble;
    said.hidden = !trouble;
    choice.hidden = rival === undefined;
    choice.querySelector("pre").textContent = rival ?? "";
  }

  // Another tab may have moved on while this one was out of sight.
  async function catchUp() {
    const { exercise, box } = step, draft = drafts.get(exercise), known = draft?.saved;
    if (!box || document.hidden || isUnsaved(draft)) return;
    const response = await summitConnection.ask(`/draft?exercise=${encodeURIComponent(exercise)}`);
    const { text } = response.ok ? await response.json() : {};
    if (!text || text === known || drafts.get(step.exercise) !== draft || isUnsaved(draft) || draft.saved !== known) return;
    draft.saved = text;
    fill(box, text);
  }

  document.addEventListener("input", ({ target }) => {
    const id = target.matches("textarea") && target.closest("#answer, #editor, #message, #appeal")?.id;
    if (MESSAGE_BOXES.includes(id)) withStorage(() => sessionStorage.setItem(prefix() + id, target.value));
    if (!id || id !== step.box) return;
    drafts.get(step.exercise).text = target.value;
    hasTypedSinceEvent = true;
    keep(step.exercise);
    save();
  });

  document.addEventListener("click", ({ target }) => {
    if (target.id === "start-over") return fill("editor", step.starter);
    if (!target.matches?.("#draft-state button")) return;
    const draft = drafts.get(step.exercise), { rival, text } = draft;
    Object.assign(draft, { saved: rival, rival: undefined });
    fill(step.box, { theirs: rival, ours: text, both: `${rival}\n\n${text}` }[target.value]);
    boxOf(step.box).focus();
  });

  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("beforeunload", (event) => {
    const { trouble, rival } = drafts.get(step.exercise) ?? {};
    if (trouble || rival !== undefined) event.preventDefault();
  });

  return {
    // An event may set the draft aside or send it back, so the tutor must have it first.
    async beforeEvent() {
      hasTypedSinceEvent = false;
      await save();
    },
    // Returns what goes in the answer box, the editor and the message boxes.
    open(news) {
      const last = step, unchanged = { __type__: "update" };
      step = JSON.parse(news);
      summitConnection.person = step.person;
      const messages = last.person ? [unchanged, unchanged] : recover();
      const { exercise, box, saved, starter } = step, known = drafts.get(exercise);
      const isNewer = known && (isUnsaved(known) || (hasTypedSinceEvent && exercise === last.exercise));
      if (!isNewer) drafts.set(exercise, { saved, text: saved });
      const text = drafts.get(exercise).text || starter;
      show();
      save();
      return [box === "answer" ? text : "", box === "editor" ? text : "", ...messages];
    },
    taken(news) {
      const { box, text } = JSON.parse(news), typed = boxOf(box)?.value;
      if (typed?.startsWith(text)) fill(box, typed.slice(text.length).trimStart());
    },
  };
})();
