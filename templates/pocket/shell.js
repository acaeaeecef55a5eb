// Finds the site's root, and loads the app from there. In old JavaScript, so that an old browser can be told why not.
(function () {
  var html = document.documentElement;
  var STATIC = document.currentScript.getAttribute("data-static");

  function lastSpoken() {
    try {
      return localStorage.getItem("companion-language " + html.getAttribute("data-root")) || [];
    } catch (fault) {
      return [];
    }
  }

  function inOwnLanguage() {
    var wishes = [].concat(lastSpoken(), navigator.languages || [], "en");
    for (var at = 0; ; at++) {
      var wish = wishes[at].toLowerCase();
      var found = document.getElementById("shell-" + wish) || document.getElementById("shell-" + wish.split("-")[0]);
      if (found) return found;
    }
  }

  function say(why) {
    var panel = document.getElementById("starting");
    if (panel) panel.firstElementChild.textContent = panel.getAttribute("data-" + why);
  }

  function obstacle() {
    if (window.isSecureContext === false) return "insecure";
    // The youngest of what the scripts use. Whatever has it also has modules in workers.
    var able = window.DecompressionStream && window.WebAssembly && window.Worker && window.caches;
    return able && "serviceWorker" in navigator && "indexedDB" in window ? undefined : "unsupported";
  }

  // As a host's 404 page, this may lie at any depth below the root.
  function findRoot(path) {
    var folder = path.slice(0, path.lastIndexOf("/"));
    return fetch(location.origin + folder + "/version.json")
      .then(function (reply) { return reply.json(); })
      .then(function (listing) { return listing.files["pocket/engine.js"].bytes && folder; })
      .catch(function (fault) { return folder ? findRoot(folder) : Promise.reject(fault); });
  }

  function add(tag, properties) {
    return document.head.appendChild(Object.assign(document.createElement(tag), properties));
  }

  // If this is a new version whose scripts are broken, the service worker goes back to the old one.
  function giveUp(event) {
    if (event.target.tagName === "LINK") return;
    say("missing");
    var channel = new MessageChannel();
    channel.port1.onmessage = function (reply) { if (reply.data.answer) location.reload(); };
    var worker = navigator.serviceWorker.controller;
    if (worker) worker.postMessage({ question: "failed" }, [channel.port2]);
  }

  function load(root, able) {
    var folder = root + "/" + STATIC;
    html.setAttribute("data-root", root);
    add("link", { rel: "stylesheet", href: folder + "app.css" });
    add("link", { rel: "stylesheet", href: root + "/pocket/pocket.css" });
    if (!able) return;
    document.querySelector("link[rel=icon]").href = folder + "icons/icon.svg";
    add("link", { rel: "manifest", href: root + "/manifest.webmanifest" });
    add("link", { rel: "apple-touch-icon", href: folder + "icons/192.png" });
    addEventListener("error", giveUp, true);
    add("script", { src: folder + "vendor/idiomorph.min.js", async: false });
    if (spoken.dataset.words) add("script", { type: "module", src: root + spoken.dataset.words, async: false });
    add("script", { type: "module", src: root + "/pocket/engine.js", async: false });
    add("script", { type: "module", src: root + "/pocket/main.js", async: false });
    add("script", { type: "module", src: folder + "js/main.js", async: false }).onload = function () {
      removeEventListener("error", giveUp, true);
    };
  }

  var spoken = inOwnLanguage();
  html.lang = spoken.dataset.language;
  document.getElementById("app").innerHTML = spoken.innerHTML;
  var why = obstacle();
  if (why) say(why);
  // The service worker knows the root, and writes it in.
  if (html.hasAttribute("data-root")) load(html.getAttribute("data-root"), !why);
  else findRoot(location.pathname).then(function (root) { load(root, !why); }, function () { say(why || "missing"); });
})();
