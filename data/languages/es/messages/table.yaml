notAtCommonTable:
  link: Este canal es de la mesa común, así que no puedes vincular un canal.
  unlink: Este canal es de la mesa común, así que no puedes desvincular un canal.
  addGm: Este canal es de la mesa común, así que no puedes añadir un GM.
  removeGm: Este canal es de la mesa común, así que no puedes quitar un GM.
  close: Este canal es de la mesa común, así que no puedes cerrar la mesa.
  advice: Sus GM se eligen con /table gm role, y /table open abre aquí una mesa propia.

notOnServer:
  direct: Un mensaje directo ya es tu propia mesa. Usa /table en un servidor.
  group: Un chat de grupo es una sola mesa, sin más canales ni roles. Cambia sus GM con /table gm add y remove.

titles:
  group: Mesa de este grupo
  direct: Tu mesa privada
  common: Mesa común
  new: Mesa nueva

card:
  here: "Estás en: {table}."
  gms: GM
  unclaimed: "Aún no hay: cualquiera puede dirigir esta mesa con `/table open`"
  role: Todos los que tengan {role}
  noRole: "Aún no hay rol de GM: un admin puede elegirlo con `/table gm role`"
  admins: Los admins son GM en todas las mesas
  selfAppointed: Ningún admin confirmó a los GM de esta mesa, así que de las reglas de la casa del servidor solo ven lo mismo que los jugadores
  channels: Canales, con sus hilos
  otherChannels: Todos los canales sin mesa propia
  rules: Reglas
  characters: Personajes

open:
  button: Dirigir esta mesa
  done: Se abre aquí la mesa «{table}», con sus propios personajes, GM y reglas de la casa.
  claimed: "{name} es ahora GM de esta mesa."
  secretsDeleted: Se eliminó lo que el GM anterior guardaba en secreto.
  hasGm: Esta mesa ya tiene GM, que puede añadirte con /table gm add. /table show dice quién es.
  forbidden: Solo un admin (con el permiso Gestionar servidor) o alguien con el rol de GM puede abrir una mesa o asignarle un canal.
  taken: Ese canal ya pertenece a una mesa propia. Su GM puede usar /table unlink o /table close.
  fight: Un GM está dirigiendo un encuentro en ese canal. Usa otro canal o pídele que lo termine con /encounter end.
  hereButton: Abrir una mesa aquí

link:
  done: "{channel} ya forma parte de esta mesa."
  doneHere: Este canal ya forma parte de «{table}».
  gone: Esa mesa se cerró o ya no eres su GM. Consulta /table list.

unlink:
  done: "{channel} ya no está vinculado a esta mesa."
  notLinked: Ese canal no está vinculado a esta mesa. Consulta /table show.
  onlyChannel: Ese es el único canal de esta mesa. Vincula antes otro, o usa /table close.

gm:
  added: "{name} es ahora GM de esta mesa."
  already: "{name} ya era GM de esta mesa."
  removed: "{name} ya no es GM de esta mesa."
  notOne: "{name} no figura entre los GM nombrados en esta mesa. Consulta /table show."
  roleSet: Quien tenga {role} es ahora GM de la mesa común y puede abrir mesas.
  roleCleared: No has indicado ningún rol, así que {role} ya no es el rol de GM. Ahora solo los admins son GM de la mesa común. Para elegir un rol, añade la opción `role`.
  noRole: Este servidor no tiene rol de GM, así que solo los admins son GM de la mesa común. Para elegir uno, añade la opción `role`.

appoint:
  button: Confirmar estos GM
  done: Los GM de esta mesa quedan confirmados. Ahora ven todas las reglas de la casa del servidor, secretos incluidos.
  changed: Los GM de esta mesa cambiaron desde entonces. Consulta /table show.

lastGm:
  question: ¿Dejar de ser GM aquí?
  warning: >-
    {tables, plural, one {No hay más GM que tú en la mesa de un grupo, y cualquiera de sus miembros podría quedarse con ella.}
    other {No hay más GM que tú en las mesas de # grupos, y cualquiera de sus miembros podría quedarse con ellas.}}
    Eso eliminaría los encuentros preparados, las criaturas al acecho, disfrazadas u ocultas, y lo que las reglas de la casa
    esconden a los jugadores. Todo eso va adjunto.
  advice: Nadie podrá leer los secretos del historial. Para conservarlo todo, cede antes el puesto con /table gm add.
  button: Dejar el puesto

list:
  forbidden: Solo un admin (con el permiso Gestionar servidor) o alguien con el rol de GM puede ver la lista de mesas. Pídeselo a uno.
  empty: No hay ninguna mesa propia que mostrar. /table open abre una en este canal.
  title: Mesas
  count: "{count, plural, one {# mesa propia} other {# mesas propias}}."
  countWithPage: "{count, plural, one {# mesa propia} other {# mesas propias}}, página {page, number} de {pages, number}."
  runBy: "{count, plural, one {# personaje} other {# personajes}}, a cargo de {gms}"
  runByAdmins: "{count, plural, one {# personaje} other {# personajes}}, a cargo de los admins"
  previous: Anterior
  next: Siguiente
  menu: Vincular este canal a…

renamed: "{old} pasa a llamarse {name}, porque su nombre ya estaba en uso."

close:
  question: >-
    ¿Cerrar «{table}»? Sus personajes y su historial pasan a la mesa común, donde solo los admins podrán leer sus secretos. Sus
    tableros se descartan. Sus reglas de la casa, encuentros preparados y personajes secretos solo se conservan en el archivo
    adjunto. No se puede deshacer.
  button: Cerrar la mesa
  done: >-
    Se cerró «{table}», y {count, plural, =0 {ningún personaje pasó} one {# personaje pasó} other {# personajes pasaron}} a la
    mesa común. Adjunto la campaña, para /table import.
  classless: En la mesa común no existe la clase de {names}. Cámbiala con /character edit.
  refused:
    selfServiceOff: Al cerrar, los personajes pasarían a la mesa común, donde solo sus GM pueden crearlos.
    neverPlayed: Al cerrar, {name} pasaría a la mesa común, y su jugador nunca ha jugado aquí.
    tooMany: Al cerrar, el jugador de {name} tendría más de {most, number} personajes en la mesa común.
    advice: Pide a un admin que cierre la mesa, o usa antes /character delete.
    commandsTooMany: "{name} comanda más criaturas de las que permite la mesa común. /character release las deja ir."

bring:
  button: Traer personajes e historial
  things:
    board: el tablero
    history: el historial
    characters: "{count, plural, one {# personaje} other {# personajes}}"
  stayedAtCommon: "Lo que quedó en la mesa común: {things}."
  stayedAtOld: "Lo que quedó en la mesa anterior del canal: {things}."
  came: "Lo que se trajo a «{table}»: {things}."
  wouldLeave: "{names} también {count, plural, one {juega en otros canales de allí, y los dejaría} other {juegan en otros canales de allí, y los dejarían}}."
  haveLeft: "{names} también {count, plural, one {juega en otros canales, pero ahora solo está} other {juegan en otros canales, pero ahora solo están}} en esta mesa."
  askAdmin: Quien sea GM de ambas mesas, como un admin, puede traerlo todo desde /table show.
  forbidden: Solo quien sea GM de ambas mesas puede traer los personajes y el historial. Pídeselo a un admin.
  thatChannelLeft: Ese canal ya no es de esta mesa. Consulta /table show.
  thisChannelLeft: Este canal ya no es de esa mesa. Consulta /table show.
  newBoard: Ya hay un tablero nuevo, y el anterior lo reemplazaría. Vacíalo antes con /encounter end.
  nothing: "No queda nada que traer: ya está todo aquí."
  secretsQuestion: "{names} {count, plural, one {comanda} other {comandan}} criaturas con secretos que no deben pasar a los GM de esta mesa. Vendrían como las conocían los jugadores, y recibirías el archivo de campaña de la mesa anterior, con la verdad."

describe:
  channel: Qué canal
  user: Quién
lostSecrets: Las criaturas disfrazadas u ocultas que {count, plural, one {comanda} other {comandan}} {names} quedan como las conocían los jugadores, sin sus secretos.
secretsInFile: Los secretos de las criaturas comandadas quedan solo en el archivo adjunto, igual que las criaturas comandadas con una tirada secreta.
request:
  button: Pedírselo a un admin
  asks: "{name} pide ser GM en este canal."
  wouldOpen: Si un admin acepta, el canal tendrá su propia mesa, con sus personajes, su tablero y su historial. Si para entonces ya tiene una, se sumará a sus GM. Un GM ve los secretos de esa mesa y los de las reglas de la casa del servidor.
  wouldAdd: Si un admin acepta, se sumará a los GM de esta mesa, que ven todos sus secretos y los de las reglas de la casa del servidor.
  grantButton: Nombrar GM a {name}
  onlyAdmin: Solo un admin (con el permiso Gestionar servidor) puede aceptar esa petición.
  alreadyAsked: Ya lo pediste aquí hace menos de una hora, así que no lo publico otra vez. Avisa a un admin de esa petición.
  gone: Esa petición ha caducado o es de otro canal.
  continueButton: Continuar
  mayContinue: "{name} puede pulsar «Continuar» para seguir con lo que se rechazó."
  notYours: Ese botón es para quien pidió ser GM.
  nothingWaits: No hay nada pendiente. Si tu comando llevaba un archivo, envíalo otra vez.
