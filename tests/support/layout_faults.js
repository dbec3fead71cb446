// Run in a page: lists whatever sticks out sideways, is cut off, or lies over other text in a chart.
() => {
  const faults = [], width = document.documentElement.clientWidth;
  for (const part of document.querySelectorAll("main *")) {
    const box = part.getBoundingClientRect();
    const spills = part.matches("td, th") && part.scrollWidth > part.clientWidth + 1;
    if (box.right > width + 1 || box.left < -1 || spills) faults.push("sticks out: " + part.textContent.slice(0, 40));
  }
  if (document.documentElement.scrollWidth > width) faults.push("scrolls sideways");
  for (const image of document.images) {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.dir = "ltr"; // as an image is, on any page
    holder.innerHTML = new TextDecoder().decode(Uint8Array.from(atob(image.src.split(",")[1]), c => c.charCodeAt(0)));
    const frame = holder.querySelector("svg").getBoundingClientRect();
    const texts = [...holder.querySelectorAll("text")].map(text => [text.textContent, text.getBoundingClientRect()]);
    texts.forEach(([words, a], n) => {
      if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1 || a.bottom > frame.bottom + 1)
        faults.push("cut off: " + words);
      for (const [other, b] of texts.slice(n + 1))
        if (a.left + 2 < b.right && b.left + 2 < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom)
          faults.push(`overlap: ${words} and ${other}`);
    });
    if (!image.naturalWidth) faults.push("not drawn: " + image.alt);
    holder.remove();
  }
  return faults;
}
