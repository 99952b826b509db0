rested: "{names} {count, plural, one {descansó} other {descansaron}}."
title:
  long: Un nuevo día
  short: Un descanso corto
calledBy: "{name} declaró este descanso."
perEncounter: En {game}, los intentos se recuperan con cada nuevo encuentro, no al descansar.
usesLeft: Usos restantes
noUses: no se cuentan
outOfDate: Los usos de {name} cambiaron después de aparecer ese botón. Usa /rest si aún quieres descansar.
tooMany: Nombra como máximo a {most} personajes. Un GM puede hacer descansar a todos con party:true.
characterOrParty: Indica character o party, pero no ambos.
partyOffer: No tienes personaje aquí. ¿Descansa todo el grupo?
