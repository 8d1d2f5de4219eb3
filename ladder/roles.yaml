# What counts as one role for `consistency`. One value may take different tokens in different roles.

# Words that pick a side of a property, and so do not change its role.
sides: [top, right, bottom, left, inline, block, start, end, horizontal, vertical, x, y]

# Longhands and utility prefixes that have the role of another property.
same_as:
  text: color
  text-color: color
  colour: color
  bg: background
  background-color: background
  border-color: border
  border-width: border
  outline-color: outline
  border-radius: radius
  rounded: radius
  row-gap: gap
  column-gap: gap
  p: padding
  px: padding
  py: padding
  pt: padding
  pr: padding
  pb: padding
  pl: padding
  m: margin
  mx: margin
  my: margin
  mt: margin
  mr: margin
  mb: margin
  ml: margin

# Outside a stylesheet a value's name is any key or variable. It has a role if it holds one of these.
words: [background, bg, border, outline, shadow, fill, stroke, caret, accent, text, color, colour, padding, margin, gap,
  inset, width, height, radius, font, line, letter, duration, delay, opacity]
