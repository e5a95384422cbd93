// A link keeps its secret after the #, which no log or referrer sees. This puts it in the form.

const field = /** @type {HTMLInputElement} */ (document.getElementById("secret"));

function takeSecret() {
  if (location.hash.length < 2) return;
  field.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  for (const part of document.querySelectorAll(".without-secret")) {
    part.setAttribute("hidden", "");
  }
}

addEventListener("hashchange", takeSecret);
takeSecret();
