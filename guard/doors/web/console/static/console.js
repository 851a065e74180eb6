// Comforts only: every page works without this.
"use strict";

// A second press while the first is on its way would log a draft or a note twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.ariaBusy) event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 10000);
});
addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

// A link to a box inside a closed section opens that section.
document.addEventListener("click", (event) => {
  const target = event.target.hash && document.getElementById(event.target.hash.slice(1));
  if (target && target.closest("details")) target.closest("details").open = true;
});

for (const zone of document.querySelectorAll(".drop")) {
  const input = zone.querySelector("input");
  const names = zone.querySelector("output");
  input.addEventListener("change", () => (names.value = [...input.files].map((file) => file.name).join(", ")));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change"));
  });
}
