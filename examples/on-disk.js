// Lets these examples open from disk, where browsers refuse modules. A page on a server needs none of it.

if (location.protocol === "file:") {
  const own = [...document.querySelectorAll("script[type=module]:not([src$='pursuit.js'])")];
  for (const src of ["pursuit-on-disk.js", ...own.map((script) => script.getAttribute("src"))]) {
    document.body.append(Object.assign(document.createElement("script"), { src, async: false }));
  }
}
