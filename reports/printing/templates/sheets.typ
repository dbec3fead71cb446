// Cards edge to edge, so that one cut serves two. sheets.py gives the data.

#import "card.typ": card, card-height, card-width
#import "fitting.typ": shown

#let data = json(bytes(sys.inputs.data))
#let (width, height) = data.paper.map(side => side * 1mm)
#let (x0, y0) = ((width - 3 * card-width) / 2, (height - 3 * card-height) / 2)

#set document(title: data.title, date: none)
#set page(width: width, height: height, margin: 0pt)
#set text(font: data.fonts, hyphenate: false, overhang: false)

#let pictures = data.pictures.map(bytes)
#let drawn = (:)
#for (number, front) in data.fronts {
  let picture = if front.picture != none { pictures.at(front.picture) }
  drawn.insert(number, card(int(number), front, picture, data.edition, data.smallest * 1pt))
}

// Letter leaves under 8 mm above and below, most of which a printer cannot reach. So the marks start at the cards'
// edge and cross at each corner, and each card has a faint outline too.
#let cut-marks(rows) = for column in range(4) {
  for row in range(rows + 1) {
    let (x, y) = (x0 + column * card-width, y0 + row * card-height)
    let reach(is-outer) = if is-outer { 6mm } else { 1.5mm }
    let mark(start, end) = place(line(start: start, end: end, stroke: 0.4pt))
    mark((x - reach(column == 0), y), (x + reach(column == 3), y))
    mark((x, y - reach(row == 0)), (x, y + reach(row == rows)))
  }
}

#for sheet in data.sheets {
  page({
    for (slot, number) in sheet.cards.enumerate() {
      let (dx, dy) = (x0 + calc.rem(slot, 3) * card-width, y0 + calc.quo(slot, 3) * card-height)
      place(dx: dx, dy: dy, rect(width: card-width, height: card-height, stroke: 0.2pt + luma(190)))
      place(dx: dx, dy: dy, drawn.at(str(number)))
    }
    cut-marks(calc.ceil(sheet.cards.len() / 3))
    // At the side, where both papers have room.
    let caption = block(width: card-height, align(center, text(fill: luma(80), shown(sheet.caption, 6pt))))
    place(dx: x0 - 3.2mm, dy: y0, rotate(-90deg, reflow: true, caption))
  })
}
