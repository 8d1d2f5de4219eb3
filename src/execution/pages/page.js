// Runs in a page before its own scripts. It settles the page in a theme, and reads its computed styles.
(theme) => {
  if (window !== top) return;
  for (const [key, value] of Object.entries(theme.storage)) localStorage.setItem(key, value);
  // Nobody is there to answer a dialog.
  for (const name of ["alert", "confirm", "prompt"]) window[name] = () => null;

  const QUIET_MS = 100;
  const RESTLESS_MS = 5000;
  const UNSEEN = new Set(["head", "script", "style", "template", "noscript", "link", "meta"]);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));

  function* elements(element, depth = 0) {
    if (UNSEEN.has(element.localName)) return;
    yield [element, depth];
    for (const parent of [element.shadowRoot, element.contentDocument, element]) {
      for (const child of parent?.children ?? []) yield* elements(child, depth + 1);
    }
  }
  const all = () => [...elements(document.documentElement)];

  async function quiet() {
    const started = performance.now();
    let last = started;
    const observer = new MutationObserver(() => (last = performance.now()));
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    while (performance.now() - last < QUIET_MS && performance.now() - started < RESTLESS_MS) await pause(20);
    observer.disconnect();
  }

  // Transitions are run to their end. A sheet that turned them off would hide a changed duration.
  function rest() {
    const roots = new Set(all().map(([element]) => element.getRootNode()));
    for (const animation of [...roots].flatMap((root) => root.getAnimations())) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate) animation.finish();
      else animation.cancel();
    }
  }

  async function enter(ready) {
    while (document.readyState !== "complete" || (ready && !document.querySelector(ready))) await pause(20);
    const status = performance.getEntriesByType("navigation")[0]?.responseStatus;
    if (status !== 200) throw "the site has no such page";
    const hosts = document.querySelectorAll(theme.on ?? "html");
    if (!hosts.length) throw `nothing matches \`${theme.on}\``;
    for (const host of hosts) {
      host.classList.add(...(theme.class ?? "").split(/\s+/).filter(Boolean));
      for (const [name, value] of Object.entries(theme.attributes)) host.setAttribute(name, value);
    }
    await quiet();
  }

  async function settle() {
    const images = all().map(([element]) => element).filter((element) => element.localName === "img");
    for (const image of images) image.loading = "eager";
    await Promise.allSettled(images.map((image) => image.decode()));
    rest();
    // A font starts to load only once layout needs it.
    await frame();
    await document.fonts.ready;
    rest();
  }

  function pseudos(element, read) {
    const generated = ["::before", "::after"].filter((name) => !["none", "normal"].includes(read(name).content));
    if (element.placeholder) generated.push("::placeholder");
    if (read("").display.includes("list-item")) generated.push("::marker");
    return ["", ...generated];
  }

  function label(element) {
    const names = element.id ? `#${element.id}` : [...element.classList].slice(0, 2).map((name) => `.${name}`).join("");
    return element.localName + names;
  }

  // Elements share most of their values, so each is sent once and then named by its index.
  function table() {
    const indexes = new Map();
    return { indexes, of: (key) => indexes.get(key) ?? indexes.set(key, indexes.size).size - 1 };
  }

  let dump = "";
  function read() {
    // A custom property's text may be respelt. What counts is the properties that use it.
    const properties = [...getComputedStyle(document.documentElement)].filter((name) => !name.startsWith("--"));
    const [values, styles, boxes, words] = [table(), table(), [], Object.keys(window)];
    // Builds put a hash of the file into the names of keyframes.
    const value = (style, name) =>
      name === "animation-name" && style.animationName !== "none" ? "(keyframes)" : style.getPropertyValue(name);
    for (const [element, depth] of all()) {
      const styleOf = (pseudo) => element.ownerDocument.defaultView.getComputedStyle(element, pseudo);
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const labels = ["placeholder", "title", "alt", "aria-label"].map((name) => element.getAttribute(name) ?? "");
      const text = [texts.map((node) => node.data).join(""), ...labels].join(" ").replace(/\s+/g, " ").trim();
      for (const pseudo of pseudos(element, styleOf)) {
        const style = styleOf(pseudo);
        const key = properties.map((name) => values.of(value(style, name))).join();
        const names = { tag: element.localName + pseudo, label: label(element) + pseudo };
        boxes.push({ ...names, depth, style: styles.of(key), text: pseudo ? "" : text });
      }
      words.push(...element.getAttributeNames());
    }
    const whole = {
      properties,
      values: [...values.indexes.keys()],
      styles: [...styles.indexes.keys()].map((key) => key.split(",").map(Number)),
      boxes,
      words: words.join(" "),
    };
    // ASCII can be cut anywhere, and a lone surrogate is not JSON to every reader.
    const escape = (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0");
    dump = JSON.stringify(whole, (_, part) => (typeof part === "string" ? part.toWellFormed() : part));
    dump = dump.replace(/[^\0-\x7f]/g, escape);
    return dump.length;
  }

  function pose() {
    for (const [element] of all()) {
      if (element.matches(":focus")) element.style?.setProperty("caret-color", "transparent", "important");
    }
    const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
    return [Math.max(scrollWidth, innerWidth), Math.max(scrollHeight, innerHeight)];
  }

  const part = (from, length) => dump.slice(from, from + length);
  Object.defineProperty(window, "__gate", { value: { enter, settle, read, part, pose } });
}
