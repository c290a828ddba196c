// Tells a browser that is too old so, in place of the page. Such a browser has to read this, so it is ECMAScript 5.
(function () {
  var recent =
    window.CSS &&
    CSS.supports &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))") &&
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap");
  if (recent) return;

  document.addEventListener("DOMContentLoaded", function () {
    document.body.insertAdjacentHTML(
      "afterbegin",
      '<div id="kr-too-old" role="alert" style="max-width: 32em; margin: 2em auto; padding: 1em; font: 20px/1.4 sans-serif">' +
        "<style>html, body { background: #f3ead6 !important; color: #33291c !important }" +
        " #kr-too-old ~ * { display: none !important } #kr-too-old p { margin: 1em 0 }</style>" +
        '<p lang="de">Dieser Browser ist zu alt für Krallen. Bitte aktualisiere ihn oder nimm ein anderes Gerät.</p>' +
        '<p lang="en">This browser is too old for Krallen. Please update it, or use another device.</p>' +
        "<p>Safari / iOS 16.4+, Chrome / Edge 111+, Firefox 128+</p></div>"
    );
  });
})();
