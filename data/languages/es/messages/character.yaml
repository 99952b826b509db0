created: "{name}, {rank}, se une a la mesa. Juego: {game}."
createdSecret: "{name}, {rank}, es un personaje secreto. Los jugadores no sabrán que existe hasta que lo uses en /turn."
nameTaken: Ya hay un personaje llamado {name} en esta mesa. Elige otro nombre.
tooManyOwn: Cada jugador puede tener hasta {most, number} personajes por mesa. Haz espacio con /character delete.
tooManyAtTable: >-
  Una mesa admite hasta {most, number} personajes, y en {isHere, select, true {esta} other {la mesa común}} no hay
  lugar para {newcomers} más. Haz espacio con /character delete o dale a una campaña su propia mesa con /table open.
seeList: Consulta /character list o crea uno con /character create.
noneYet: Aún no tienes personaje en esta mesa. Crea uno con /character create o usa /turn directamente.
gone: Ese personaje ya no está en esta mesa. Consulta /character list.
belongsTo: "{name} es de {isSameName, select, true {otra persona} other {{player}}}. Solo su jugador o un GM pueden actuar en su nombre."
turnChangesNeither: >-
  {name} es {className} de nivel {level}, y /turn no cambia ni la clase ni el nivel. {isOneOff, select, true {Quita esas opciones.}
  other {Quita level y class, o cámbialos con /character edit.}}

level:
  placeholder: Nivel
  choice: Nivel {level}

abilityNeeded: En este juego se expulsa con {ability}. ¿Cuánto tiene {name}? Elige la puntuación o indícala con la opción ability, como 16 o +3.
abilityMissing: En este juego se expulsa con {ability}, y aún falta esa puntuación. Indícala con /character edit o en el próximo intento.
score: "{ability} {score}"
abilityKnown: "{name} tiene {ability} {value}. Quita la opción ability o cambia el valor con /character edit."

sheet:
  player: Personaje de {player}.
  symbol: "Símbolo sagrado: {symbol, select, silver {de plata} none {ninguno} other {normal}}."
  evil: Alineamiento malvado.
  ability: "{ability} {value}."
  ownDc: La CD de salvación viene de la ficha del jugador.
  effect: "Efecto habitual: {effect}."
  secret: "Secreto: los jugadores solo ven este nombre y cada resultado."
  usesLeft: Usos restantes
  sunDomain: Tiene el dominio del Sol.
  damageBonus: Los dados de abajo incluyen un bonificador al daño de {bonus}.
  advantage: Lanza este conjuro con ventaja.
  moreInOdds: /odds incluye también las criaturas de los demás libros.

idle:
  symbol: En {game}, el símbolo sagrado no influye.
  alignment: En {game}, el alineamiento no influye.
  ability: Por ahora la característica no hace falta, porque dc ya da la CD completa.
  bonus: El bonificador no se suma, porque dc ya da la CD completa.
  domain: El dominio no influye para este personaje en {game}.
  damageBonus: El bonificador al daño no influye en {game}.
  advantage: La ventaja de un personaje no influye en {game}.

edit:
  nothing: Indica algo que cambiar, como name, level o class.
  unchanged: "{name} queda igual."
  own: "{name}: {changes}."
  byGm: "{editor} editó a {name}: {changes}."
  change: "{label} {was} → {now}"
  usesLeft: usos restantes
  none: (vacío)
  yesOrNo: "{yes, select, true {sí} other {no}}"

use:
  notYours: "{name} no es un personaje tuyo. Para actuar en su nombre, usa la opción character de cada comando."
  done: Ahora juegas con {name} en esta mesa, salvo que un comando nombre a otro personaje.

list:
  empty: Esta mesa aún no tiene personajes. Crea uno con /character create o usa /turn directamente.
  count: Esta mesa tiene {count, plural, one {# personaje} other {# personajes}}.
  title: Personajes
  secret: secreto

spend:
  button: Gastar un uso
  own: "{name} gastó un uso en otra cosa."
  byGm: "{gm} gastó un uso de {name} en otra cosa."

delete:
  question: ¿Eliminar a {name}, {rank}? No se puede deshacer.
  button: Eliminar
  done: Se eliminó a {name}.

clerics:
  tooFew: La fe combinada requiere dos clérigos o más. Para un solo clérigo, usa /turn.
  tooMany: Pueden combinar su fe hasta {most, number} clérigos.
  twice: "{name} aparece dos veces. Nombra a cada clérigo una sola vez."
  focusUnlisted: El foco debe ser uno de los clérigos, así que añade {typed} a la lista o elige a otro.

nobodyToRest: Esta mesa no tiene personajes que puedan descansar. Crea uno con /character create.

uses:
  tooMany: El máximo de {name} es {most}, así que uses va de 0 a {most}. Para tener más, usa extra-uses.
  noneAtAll: "{name} no tiene ningún uso en {game}, así que descansar no serviría. Consulta /character show, y extra-uses en /character edit."
  out:
    day: "{names} ya no {count, plural, one {tiene} other {tienen}} usos por hoy. Se recuperan con /rest."
    rest: "{names} ya no {count, plural, one {tiene} other {tienen}} usos. Se recuperan con un descanso corto o largo: /rest."
    encounter: "{names} ya no {count, plural, one {tiene} other {tienen}} intentos en este encuentro. Si es un combate nuevo, /encounter start empieza otro encuentro."
    round: "{names} ya lo {count, plural, one {intentó} other {intentaron}} en este asalto, y {count, plural, one {podrá} other {podrán}} repetir tras /encounter next."
    spell: "{names} {count, plural, one {perdió} other {perdieron}} el conjuro. Se recupera con /rest."
  nobodySpent: Nadie gastó nada.

penance:
  owed: "{name} debe hacer penitencia antes de volver a lanzar el conjuro."
  notOwed: "{name} no debe ninguna penitencia."
  done: "{name} cumplió su penitencia. Usos restantes: {uses}."

describe:
  alignment: "Para juegos en que un clérigo malvado comanda muertos vivientes (por defecto: bueno)"
  bonus: "Por dotes y reliquias: se suma a la tirada del intento o a la CD"
  levelBonus: "Por dotes y reliquias: se suma al nivel con el que expulsa"
  extraUses: "Por dotes y reliquias: usos adicionales"
  dc: La CD de salvación de tu ficha, en lugar de la que calcula el juego. 0 la borra
  effect: Lo que hace este clérigo si el comando o el botón no indica un efecto
  secret: "GM: un villano, cuyo nivel, usos y dados nunca ven los jugadores"
  domain: "Pathfinder: el dominio del Sol suma el nivel al daño contra muertos vivientes"
  damageBonus: "Pathfinder y 3.5: número o dados que se suman al daño, como 2d6. 0 lo borra"
  advantage: "Shadowdark: el sacerdote siempre lanza este conjuro con ventaja"
  feminine: Mostrar la clase en femenino, como Clériga
badDamageBonus: "{typed} no es un bonificador al daño. Da un número de 0 a {plus}, o hasta {dice} dados de hasta {sides} caras, como 2d6 o 1d6+2."
heal:
  offer: Curar no necesita objetivo. Pulsa el botón para gastar un uso de {name} y tirar los dados, o usa /character spend.
  headline:
    positive: "{name} canaliza energía positiva y cura {total, plural, one {# punto} other {# puntos}} de golpe a los vivos."
    negative: "{name} canaliza energía negativa y saca {total} para curar a los muertos vivientes o dañar a los vivos."
  means:
    positive: Cura a todas las criaturas vivas que estén a 30 pies o menos. No afecta a los muertos vivientes.
    negative: Elige un efecto a 30 pies o menos. O cada muerto viviente recupera {total} PG, o cada criatura viva recibe {total} de daño, o {half} si supera una salvación de Voluntad contra CD {dc}. El GM anota la curación con /encounter edit.
  roll: "{total} en {dice}"
  bonus: El bonificador al daño suma {bonus}.
