# /rest.

rested: "{count, plural, other {{names} rested.}}"
title:
  long: A new day
  short: A short rest
# {name} is the user who typed /rest for somebody else's character.
calledBy: "{name} called this rest."
perEncounter: Under {game}, attempts come back with each new encounter, and not with a rest.
usesLeft: Uses left
# In place of "3 of 4", for a character whom the game gives no uses.
noUses: not counted
outOfDate: The uses of {name} have changed since that button was made. Use /rest if you still mean to.
tooMany: Name at most {most} characters. A GM can rest all with party:true.
characterOrParty: Give either the character option or the party option, not both.
partyOffer: You have no character here. Shall the whole party rest?
