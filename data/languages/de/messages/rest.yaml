rested: "{names} {count, plural, one {hat} other {haben}} gerastet."
title:
  long: Ein neuer Tag
  short: Eine kurze Rast
calledBy: "{name} hat diese Rast angesagt."
perEncounter: Im Regelwerk {game} gibt es neue Versuche mit jeder neuen Begegnung, nicht durch eine Rast.
usesLeft: Anwendungen übrig
noUses: nicht gezählt
outOfDate: Die Anwendungen von {name} haben sich geändert, seit es diesen Button gibt. Nutze /rest, wenn du trotzdem rasten willst.
tooMany: Nenne höchstens {most} Charaktere. Die SL kann mit party:true alle rasten lassen.
characterOrParty: Gib character oder party an, nicht beides.
partyOffer: Du hast hier keinen Charakter. Soll die ganze Gruppe rasten?
