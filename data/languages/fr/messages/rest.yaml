rested: "{count, plural, one {{names} a pris un repos.} other {{names} ont pris un repos.}}"
title:
  long: Un nouveau jour
  short: Un repos court
calledBy: Repos décidé par {name}.
perEncounter: Dans {game}, les tentatives reviennent à chaque nouvelle rencontre, et non avec un repos.
usesLeft: Utilisations restantes
noUses: non décomptées
outOfDate: "{name} : ses utilisations ont changé depuis la création de ce bouton. Utilise /rest si tu veux toujours ce repos."
tooMany: Nomme au plus {most} personnages. Un MJ peut tous les mettre au repos avec party:true.
characterOrParty: Indique character ou party, pas les deux.
partyOffer: Tu n’as pas de personnage ici. Veux-tu que tout le groupe se repose ?
