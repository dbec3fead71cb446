// One card, from a Front of fronts.py. It is mostly white paper, to save ink.

#import "fitting.typ": fitted

#let (card-width, card-height) = (63mm, 88mm)
#let dark = rgb("#1c2329")
#let quiet = rgb("#555c63")
#let rim = 3mm // left white, for scissors that stray
#let inset = 4.8mm
#let (corner-width, value-height, symbol-height, gap) = (10mm, 7mm, 4.6mm, 1.3mm)
#let middle-width = card-width - 2 * (inset + corner-width) - 1mm
#let (art-top, edge-end) = (20mm, 45mm)
#let edition-height = 7mm

#let ink-of(suit) = if suit.colour == "" { dark } else { rgb(suit.colour) }
#let is-pale(ink) = oklab(ink).components().first() > 70%
#let at(x, y, width, height, body, side: horizon) = place(
  top + left, dx: x, dy: y, block(width: width, height: height, align(center + side, body)),
)
#let centred(y, width, height, body, ..more) = at((card-width - width) / 2, y, width, height, body, ..more)

// A pale ink gets an outline, or a black-and-white printer would lose it.
#let inked(ink, line, body) = text(fill: ink, stroke: if is-pale(ink) { line + dark }, body)
#let tight(body) = text(top-edge: "bounds", bottom-edge: "bounds", body)

// Scaled by what is drawn, since a font's shapes differ in size.
#let sized(sign, size) = context {
  let drawn = measure(tight(text(size: 10pt, sign)))
  tight(text(size: 10pt * (size / drawn.height), sign))
}
#let symbol-of(suit, size) = if suit.symbol != "" {
  text(weight: "regular", inked(ink-of(suit), 0.5pt, sized(suit.symbol, size)))
}

#let corner-height(front) = {
  (if front.corner != () { value-height + gap } else { 0mm }) + if front.suit.symbol != "" { symbol-height } else { 0mm }
}

#let corner(front) = block(width: corner-width, height: corner-height(front), {
  set text(weight: "bold")
  set align(center + top)
  for run in front.corner {
    let room = value-height / front.corner.len()
    block(height: room, align(horizon, context fitted(run, corner-width - 0.6mm, room - 0.4mm, 23pt, 4pt)))
  }
  place(center + bottom, symbol-of(front.suit, symbol-height))
})

// All four, so that a hand can be fanned either way.
#let corners(front) = for x in (inset, card-width - inset - corner-width) {
  place(top + left, dx: x, dy: inset + 0.3mm, corner(front))
  place(bottom + left, dx: x, dy: -inset - 0.3mm, rotate(180deg, corner(front)))
}

// It starts just under the corner, whichever way it is read.
#let edges(front, least) = if front.edge.text != "" {
  let start = inset + corner-height(front) + 1.8mm
  let length = edge-end - start
  let words = context fitted(front.edge, length, corner-width - 3mm, 10pt, least)
  let line = align(if front.edge.rtl { right } else { left }, text(weight: "bold", words))
  let turned = rotate(if front.edge.rtl { -90deg } else { 90deg }, reflow: true, line)
  for x in (inset, card-width - inset - corner-width) { at(x, start, corner-width, length, turned) }
}

#let emblem(number, front, height, least) = {
  let ink = ink-of(front.suit)
  let choices = front.choices.filter(suit => suit.symbol != "")
  let height = height - if choices == () { 0mm } else { 7mm }
  let width = middle-width - if front.edge.text == "" { 0mm } else { 3mm } // clear of the words down the sides
  block(width: width, height: height, {
    set text(weight: "bold")
    if front.suit.symbol != "" {
      let size = calc.min(height, width - 2mm)
      place(center + horizon, text(weight: "regular", fill: ink.lighten(87%), sized(front.suit.symbol, size)))
    }
    let most = calc.min(84pt, height * if front.emblem.underlined { 0.88 } else { 1.05 })
    let words = context fitted(front.emblem, width, height, most, least, part: (number, "name"))
    place(center + horizon, inked(ink, 0.7pt, words))
  })
  if choices != () {
    let size = calc.min(5mm, width / choices.len() - 1.5mm)
    v(1.5mm)
    stack(dir: ltr, spacing: 1.2mm, ..choices.map(suit => symbol-of(suit, size)))
  }
}

#let card(number, front, picture, edition, least) = block(width: card-width, height: card-height, context {
  set par(leading: 0.45em, spacing: 0pt)
  set block(spacing: 0pt)
  set text(fill: dark)
  let frame = if front.suit.colour == "" { 0.45mm + dark } else { 1mm + ink-of(front.suit) }
  place(center + horizon, rect(width: card-width - 2 * rim, height: card-height - 2 * rim, radius: 3.5mm, stroke: frame))
  corners(front)
  edges(front, least)

  let is-named-below = picture == none and front.emblem.text == front.title.text
  centred(inset + 1.8mm, middle-width, art-top - inset - 2mm, side: top, {
    let below = if front.subtitle.text == "" { 0mm } else { 5mm }
    if not is-named-below {
      // Between corners that hold words, a large name would read as one line with them.
      let most = if front.corner.any(run => run.text.match(regex("\\p{L}{2}")) != none) { 9pt } else { 13pt }
      set text(weight: "bold")
      context fitted(front.title, middle-width - 1mm, 12.5mm - below, most, least, part: (number, "name"))
      v(1.6mm)
    }
    if below > 0mm {
      text(fill: quiet, fitted(front.subtitle, middle-width, 4.6mm, 8pt, least, part: (number, "name")))
    }
  })

  let rule-end = card-height - inset - calc.max(corner-height(front), edition-height + 1.5mm) - 1mm
  let art-end = rule-end
  if front.rule.text != "" {
    let width = card-width - 2 * inset - 2mm
    let rule = fitted(front.rule, width, rule-end - edge-end - 1.5mm, 9.5pt, least, part: (number, "rule"))
    let height = measure(rule).height
    centred(rule-end - height - 1mm, width, height, rule)
    art-end -= height + 3.5mm
  }
  let art-start = if is-named-below and front.subtitle.text == "" { inset + 5mm } else { art-top }
  let height = art-end - art-start
  centred(art-start, middle-width, height, if picture == none { emblem(number, front, height, least) } else {
    image(picture, format: "svg", width: middle-width, height: height, fit: "contain")
  })

  centred(card-height - inset - edition-height - 0.7mm, middle-width, edition-height, side: bottom, {
    text(fill: quiet, fitted(edition, middle-width, edition-height, 6.5pt, 5pt, part: (number, "edition")))
  })
})
