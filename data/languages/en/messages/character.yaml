# Characters and their uses. {name} is a character's, {rank} a class and a level as in "Priest 4", {game} the name of a
# game, and {ability} a name from terms.yaml.

created: "{name}, {rank}, joins the table. Game: {game}."
createdSecret: "{name}, {rank}, is a secret character. Players will not know of them until you use them in /turn."
nameTaken: There is already a character called {name} at this table. Choose another name.
tooManyOwn: A player has at most {most, number} characters at a table. Make room with /character delete.
tooManyAtTable: >-
  A table has at most {most, number} characters, and {isHere, select, true {this one} other {the common table}} has no
  room for {newcomers} more. Make room with /character delete, or give a campaign its own table with /table open.
seeList: See /character list, or make one with /character create.
noneYet: You have no character at this table yet. Make one with /character create, or just /turn.
gone: That character is no longer at this table. See /character list.
belongsTo: "{name} belongs to {isSameName, select, true {another player} other {{player}}}. Only their player or a GM can act for them."
turnChangesNeither: >-
  {name} is a level {level} {className}, and /turn cannot change a level or a class. {isOneOff, select, true {Leave them out.}
  other {Leave out level and class, or change them with /character edit.}}

level:
  placeholder: Level
  choice: Level {level}

abilityNeeded: In this game, turning depends on {ability}. What is {name}'s score? Pick it, or give the ability option, as 16 or +3.
abilityMissing: In this game, turning depends on {ability}, and the sheet has no score for it. Give it with /character edit, or at the next attempt.
# A choice in its menu: "Wisdom 16".
score: "{ability} {score}"
# {value} is "16 (+3)", or "+3".
abilityKnown: "{name} has {ability} {value}. Leave out ability, or change it with /character edit."

sheet:
  player: Played by {player}.
  symbol: "Holy symbol: {symbol, select, silver {silver} none {none} other {plain}}."
  evil: "Alignment: evil."
  ability: "{ability} {value}."
  ownDc: The save DC is from the player's own sheet.
  effect: "Usual effect: {effect}."
  secret: "Secret: players see only this name and each result."
  usesLeft: Uses left
  sunDomain: Has the Sun domain.
  damageBonus: The dice below include a damage bonus of {bonus}.
  advantage: Casts this spell with advantage.
  moreInOdds: /odds lists the creatures of the other books too.

# An option was given that makes no difference.
idle:
  symbol: The holy symbol plays no part under {game}.
  alignment: Alignment plays no part under {game}.
  ability: The ability is not needed for now, since dc gives the whole DC.
  bonus: The bonus is not added, since dc gives the whole DC.
  domain: The domain plays no part for this character under {game}.
  damageBonus: The damage bonus plays no part under {game}.
  advantage: A character's advantage plays no part under {game}.

edit:
  nothing: Give something to change, such as name, level or class.
  unchanged: "{name} is unchanged."
  own: "{name}: {changes}."
  byGm: "{editor} edited {name}: {changes}."
  # One of those {changes}. {label} is mostly the name of an option.
  change: "{label} {was} → {now}"
  usesLeft: uses left
  none: none
  yesOrNo: "{yes, select, true {yes} other {no}}"

use:
  notYours: "{name} is not yours. Act for them with the character option of each command."
  done: You now play {name} at this table, unless a command names another.

list:
  empty: This table has no characters yet. Make one with /character create, or just /turn.
  count: This table has {count, plural, one {# character} other {# characters}}.
  title: Characters
  secret: secret

spend:
  button: Spend a use
  own: "{name} spent a use on something else."
  byGm: "{gm} spent one of {name}'s uses on something else."

delete:
  question: Delete {name}, {rank}? This cannot be undone.
  button: Delete
  done: "{name} is deleted."

# A list of clerics for combined faith.
clerics:
  tooFew: Combined faith takes two or more clerics. One alone can /turn.
  tooMany: At most {most, number} clerics can combine their faith.
  twice: "{name} is listed twice. Name each cleric once."
  focusUnlisted: The focus must be one of the clerics, so add {typed} to them or pick another.

nobodyToRest: This table has no characters to rest. Make one with /character create.

uses:
  tooMany: "{name} has {most} at most, so uses can be 0 to {most}. For more, set extra-uses."
  noneAtAll: "{name} has no uses at all under {game}, so a rest would not help. See /character show, and extra-uses in /character edit."
  # By what the game counts uses. {count} is how many {names} there are.
  out:
    day: "{names} {count, plural, one {has} other {have}} no uses left today. They come back with /rest."
    rest: "{names} {count, plural, one {has} other {have}} no uses left until a short or a long /rest."
    encounter: "{names} {count, plural, one {has} other {have}} no attempt left in this encounter. If this is a new fight, /encounter start begins a new encounter."
    round: "{names} {count, plural, one {has} other {have}} already tried this round, and may try again after /encounter next."
    spell: "{names} {count, plural, one {has} other {have}} lost the spell, and must /rest to get it back."
  nobodySpent: Nobody spent anything.

penance:
  owed: "{name} must do penance before casting the spell again."
  notOwed: "{name} owes no penance."
  # {uses} is as on a card, under the heading "Uses left".
  done: "{name} has done penance. Uses left: {uses}."

# What Discord shows beside a command or an option, in at most 100 characters.
describe:
  alignment: "In games where an evil cleric commands the undead (default: good)"
  bonus: "From feats and relics: added to the roll for success, or to the DC"
  levelBonus: "From feats and relics: added to the level at which they turn"
  extraUses: "From feats and relics: more uses"
  dc: The save DC from your own sheet, in place of the one that I work out. 0 clears it
  effect: What this cleric does when a command or a button names no effect
  secret: "GM: a villain, whose level, uses and dice players never see"
  domain: "Pathfinder: the Sun domain adds the cleric's level to the harm done to undead"
  damageBonus: "Pathfinder and 3.5: a number or dice added to the damage, such as 2d6. 0 clears it"
  advantage: "Shadowdark: the priest always casts this spell with advantage"
  feminine: Show the class in its feminine form, in languages that have one
badDamageBonus: "{typed} is not a damage bonus. Give a number from 0 to {plus}, or up to {dice} dice of up to {sides} sides, such as 2d6 or 1d6+2."
heal:
  offer: Healing needs no target. Press the button to spend a use of {name} and roll the dice, or use /character spend.
  headline:
    positive: "{name} channels positive energy, and heals the living for {total, plural, one {# hit point} other {# hit points}}."
    negative: "{name} channels negative energy, and rolls {total} to heal the undead or harm the living."
  means:
    positive: Every living creature within 30 feet is healed. The undead are not affected.
    negative: Choose one effect within 30 feet. Either every undead heals {total}, or every living creature takes {total} damage, or {half} on a Will save against DC {dc}. A GM notes healing on the board with /encounter edit.
  roll: "{total} on {dice}"
  bonus: The damage bonus adds {bonus}.
