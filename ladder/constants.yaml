# What is known of objects in every language. Each language has the rest, under `constants` in languages/.

# What every object, dictionary or class has without listing it, and the calls that add members to one.
inherited_members: [constructor, hasOwnProperty, isPrototypeOf, propertyIsEnumerable, toLocaleString, toString, valueOf,
  clear, copy, fromkeys, items, keys, mro, pop, popitem, setdefault, update, values]
extenders: [assign, defineProperty, defineProperties, setPrototypeOf, extend, merge, set, setattr, setdefault, update]
