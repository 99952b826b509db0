rested: "{count, plural, one {{names} descansou.} other {{names} descansaram.}}"
title:
  long: Um novo dia
  short: Um descanso curto
calledBy: Descanso declarado por {name}.
perEncounter: Em {game}, as tentativas voltam a cada novo encontro, e não com um descanso.
usesLeft: Usos restantes
noUses: não são contados
outOfDate: Os usos de {name} mudaram desde que esse botão foi criado. Use /rest se ainda quiser descansar.
tooMany: Indique no máximo {most} personagens. Um Mestre pode dar descanso a todos com party:true.
characterOrParty: Informe character ou party, não os dois.
partyOffer: Você não tem personagem aqui. O grupo todo deve descansar?
