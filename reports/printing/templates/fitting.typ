// Setting a text as large as its place allows. A run is (text, rtl, underlined). These need a context.

// What must fit on one line. Where a script has no spaces, its longest words are guessed.
#let (square, joined) = ("\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Hangul}", "\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}")
#let word = regex("[^\\s" + square + joined + "-]+-?|[" + square + "]{1,4}|[" + joined + "]{1,16}")
#let tall = regex("[\\p{M}\\p{Arabic}]") // vowel points would touch the next line

#let shown(run, size) = {
  set par(leading: 0.75em) if run.text.contains(tall)
  let body = if run.underlined { underline(stroke: 0.07em, offset: 0.1em, evade: false, run.text) } else { run.text }
  text(size: size, dir: if run.rtl { rtl } else { ltr }, body)
}

#let width-of(words, size) = measure(text(size: size, words)).width
#let height-of(run, size, width) = measure(block(width: width, shown(run, size))).height

// The largest size at which it fits with every word whole, or none.
#let size-for(run, width, height, most, least) = {
  let widest = calc.max(1pt, ..run.text.matches(word).map(found => width-of(found.text, most)))
  let size = most * calc.min(1, 0.99 * width / widest)
  while size > least {
    if height-of(run, size, width) <= height { return size }
    size = calc.max(least, size * 0.94)
  }
  if size == least and height-of(run, size, width) <= height { size }
}

#let with-words-broken(run, width, size) = run + (
  text: run.text.replace(word, found => {
    if width-of(found.text, size) > width { found.text.clusters().join(sym.zws) } else { found.text }
  }),
)

#let cut-short(run, width, height, size) = {
  let letters = run.text.clusters()
  let first(count) = run + (text: letters.slice(0, count).join() + "…")
  let (fits, fails) = (0, letters.len())
  while fails - fits > 1 {
    let middle = calc.quo(fits + fails, 2)
    if height-of(first(middle), size, width) <= height { fits = middle } else { fails = middle }
  }
  first(fits)
}

// What does not fit at the least size is cut short, and reported as `part` if that is given.
#let fitted(run, width, height, most, least, part: none) = {
  let size = size-for(run, width, height, most, least)
  if size == none {
    (run, size) = (with-words-broken(run, width, least), least)
    if height-of(run, size, width) > height {
      run = cut-short(run, width, height, size)
      if part != none [#metadata(part)<cut>]
    }
  }
  block(width: width, shown(run, size))
}
