notAtCommonTable:
  link: Dieser Kanal gehört zum gemeinsamen Tisch, daher kannst du keinen Kanal verknüpfen.
  unlink: Dieser Kanal gehört zum gemeinsamen Tisch, daher kannst du keinen Kanal trennen.
  addGm: Dieser Kanal gehört zum gemeinsamen Tisch, daher kannst du keine SL hinzufügen.
  removeGm: Dieser Kanal gehört zum gemeinsamen Tisch, daher kannst du keine SL entfernen.
  close: Dieser Kanal gehört zum gemeinsamen Tisch, und den kannst du nicht schließen.
  advice: Wer dort SL ist, legt /table gm role fest. Mit /table open eröffnest du hier einen eigenen Tisch.

notOnServer:
  direct: Eine Direktnachricht ist schon dein eigener Tisch. Nutze /table auf einem Server.
  group: Ein Gruppenchat ist ein einziger Tisch, ohne weitere Kanäle oder Rollen. Wer SL ist, änderst du mit /table gm add und remove.

titles:
  group: Tisch dieser Gruppe
  direct: Dein privater Tisch
  common: Gemeinsamer Tisch
  new: Neuer Tisch

card:
  here: "Der Tisch hier: {table}."
  gms: Spielleitung
  unclaimed: "Noch niemand: Wer mag, leitet diesen Tisch mit `/table open`"
  role: Alle mit {role}
  noRole: "Noch keine SL-Rolle: Ein Admin legt sie mit `/table gm role` fest"
  admins: Admins sind überall SL
  selfAppointed: Kein Admin hat die SL dieses Tisches bestätigt. Von den Hausregeln des Servers hat er daher nur, was Spieler sehen dürfen
  channels: Kanäle samt Threads
  otherChannels: Jeder Kanal ohne eigenen Tisch
  rules: Regelwerk
  characters: Charaktere

open:
  button: Diesen Tisch leiten
  done: "{table} ist hier eröffnet, mit eigenen Charakteren, eigener SL und eigenen Hausregeln."
  claimed: "{name} ist hier jetzt die SL."
  secretsDeleted: Was die letzte SL geheim gehalten hat, wurde gelöscht.
  hasGm: Dieser Tisch hat schon eine SL, die dich mit /table gm add hinzufügen kann. Wer das ist, zeigt /table show.
  forbidden: Nur Admins (mit „Server verwalten“) und Mitglieder mit der SL-Rolle können einen Tisch eröffnen oder einen Kanal mit einem Tisch verknüpfen. Frag eine dieser Personen.
  taken: Dieser Kanal gehört schon zu einem eröffneten Tisch. Dessen SL kann ihn mit /table unlink oder /table close freigeben.
  fight: In diesem Kanal leitet eine SL gerade eine Begegnung. Nimm einen anderen Kanal oder bitte sie um /encounter end.
  hereButton: Hier einen Tisch eröffnen

link:
  done: "{channel} gehört jetzt zu diesem Tisch."
  doneHere: "Der Tisch dieses Kanals ist jetzt: {table}."
  gone: Dieser Tisch ist geschlossen, oder du bist dort nicht mehr SL. Siehe /table list.

unlink:
  done: "{channel} ist nicht mehr mit diesem Tisch verknüpft."
  notLinked: Dieser Kanal ist nicht mit diesem Tisch verknüpft. Siehe /table show.
  onlyChannel: Das ist der einzige Kanal dieses Tisches. Verknüpfe erst einen anderen oder nutze /table close.

gm:
  added: "{name} ist hier jetzt SL."
  already: "{name} ist hier schon SL."
  removed: "{name} ist hier nicht mehr SL."
  notOne: "{name} ist an diesem Tisch nicht als SL eingetragen. Siehe /table show."
  roleSet: Alle mit {role} sind jetzt SL am gemeinsamen Tisch und dürfen Tische eröffnen.
  roleCleared: Du hast keine Rolle angegeben, daher ist {role} nicht mehr die SL-Rolle. Am gemeinsamen Tisch sind jetzt nur Admins SL. Mit der Option `role` legst du eine Rolle fest.
  noRole: Dieser Server hat keine SL-Rolle, daher sind am gemeinsamen Tisch nur Admins SL. Mit der Option `role` legst du eine fest.

appoint:
  button: SL bestätigen
  done: Die SL dieses Tisches ist bestätigt. Er hat jetzt alle Hausregeln des Servers, samt Geheimnissen.
  changed: Wer an diesem Tisch SL ist, hat sich inzwischen geändert. Siehe /table show.

lastGm:
  question: Hier als SL zurücktreten?
  warning: >-
    {tables, plural, one {Du bist die einzige SL am Tisch eines Gruppenchats, den dann alle dort übernehmen könnten.}
    other {Du bist die einzige SL an den Tischen von # Gruppenchats, die dann alle dort übernehmen könnten.}}
    Eine Übernahme löscht die vorbereiteten Begegnungen, die lauernden, getarnten und verdeckten Kreaturen und alles, was
    die Hausregeln vor den Spielern verbergen. Das alles ist im Anhang.
  advice: Die Geheimnisse im Verlauf kann dann niemand mehr lesen. Soll alles erhalten bleiben, übergib den Tisch vorher mit /table gm add.
  button: Zurücktreten

list:
  forbidden: Nur Admins (mit „Server verwalten“) und Mitglieder mit der SL-Rolle können die Tische auflisten. Frag eine dieser Personen.
  empty: Es gibt keinen eröffneten Tisch. Mit /table open bekommt dieser Kanal einen.
  title: Tische
  count: "{count, plural, one {# eröffneter Tisch} other {# eröffnete Tische}}."
  countWithPage: "{count, plural, one {# eröffneter Tisch} other {# eröffnete Tische}}, Seite {page, number} von {pages, number}."
  runBy: "{count, plural, one {# Charakter} other {# Charaktere}}, geleitet von {gms}"
  runByAdmins: "{count, plural, one {# Charakter} other {# Charaktere}}, geleitet von den Admins"
  previous: Zurück
  next: Weiter
  menu: Diesen Kanal verknüpfen mit …

renamed: "{old} heißt jetzt {name}, weil der Name vergeben war."

close:
  question: >-
    {table} schließen? Charaktere und Verlauf ziehen an den gemeinsamen Tisch um, wo nur Admins die Geheimnisse lesen können.
    Die Spielfelder werden verworfen. Hausregeln, vorbereitete Begegnungen und geheime Charaktere bleiben nur in der
    angehängten Datei erhalten. Das lässt sich nicht rückgängig machen.
  button: Tisch schließen
  done: >-
    {table} ist geschlossen, und {count, plural, one {# Charakter ist} other {# Charaktere sind}} an den gemeinsamen Tisch
    umgezogen. Die Kampagne ist im Anhang, für /table import.
  classless: Am gemeinsamen Tisch fehlt die Klasse von {names}. Ändere sie mit /character edit.
  refused:
    selfServiceOff: Beim Schließen kämen Charaktere an den gemeinsamen Tisch, wo nur dessen SL welche erstellen darf.
    neverPlayed: Beim Schließen käme {name} an den gemeinsamen Tisch, und die Person dahinter hat hier nie gespielt.
    tooMany: Nach dem Schließen hätte die Person hinter {name} mehr als {most, number} Charaktere am gemeinsamen Tisch.
    advice: Bitte einen Admin, den Tisch zu schließen, oder nutze erst /character delete.
    commandsTooMany: "{name} befehligt mehr Kreaturen, als der gemeinsame Tisch erlaubt. Mit /character release lassen sie sich entlassen."

bring:
  button: Charaktere und Verlauf mitnehmen
  things:
    board: das Spielfeld
    history: der Verlauf
    characters: "{count, plural, one {# Charakter} other {# Charaktere}}"
  stayedAtCommon: "Am gemeinsamen Tisch geblieben: {things}."
  stayedAtOld: "Am alten Tisch des Kanals geblieben: {things}."
  came: "An den Tisch „{table}“ umgezogen: {things}."
  wouldLeave: "{names} {count, plural, one {spielt dort auch in anderen Kanälen und würde} other {spielen dort auch in anderen Kanälen und würden}} diese verlassen."
  haveLeft: "{names} {count, plural, one {spielt auch in anderen Kanälen, ist} other {spielen auch in anderen Kanälen, sind}} jetzt aber nur noch an diesem Tisch."
  askAdmin: Wer an beiden Tischen SL ist, etwa ein Admin, kann all das über /table show herholen.
  forbidden: Nur wer an beiden Tischen SL ist, kann Charaktere und Verlauf mitnehmen. Frag einen Admin.
  thatChannelLeft: Der Kanal gehört nicht mehr zu diesem Tisch. Siehe /table show.
  thisChannelLeft: Dieser Kanal gehört nicht mehr zu dem Tisch. Siehe /table show.
  newBoard: Es gibt schon ein neues Spielfeld, das vom alten ersetzt würde. Räume es erst mit /encounter end.
  nothing: "Es gibt nichts mehr mitzunehmen: Alles ist schon hier."
  secretsQuestion: Unter dem Befehl von {names} stehen Kreaturen mit Geheimnissen, die nicht an die SL dieses Tisches gehen dürfen. Die Kreaturen kämen so mit, wie die Spieler sie kannten, und du bekämst die Kampagnendatei des alten Tisches mit den wahren Werten.

describe:
  channel: Welcher Kanal
  user: Wer
lostSecrets: Verkleidete oder verdeckte Kreaturen unter dem Befehl von {names} sind jetzt so, wie die Spieler sie kannten, ohne ihre Geheimnisse.
secretsInFile: Die Geheimnisse der befehligten Kreaturen stehen nur noch in der angehängten Datei, ebenso jede Kreatur, die durch einen geheimen Wurf befehligt wurde.
request:
  button: Einen Admin fragen
  asks: "{name} möchte in diesem Kanal SL sein."
  wouldOpen: Stimmt ein Admin zu, bekommt der Kanal einen eigenen Tisch, mit seinen Charakteren, dem Spielfeld und dem Verlauf. Hat er bis dahin schon einen, kommt die Person zu dessen SL hinzu. Eine SL sieht die Geheimnisse dieses Tisches und die der Hausregeln des Servers.
  wouldAdd: Stimmt ein Admin zu, gehört diese Person zur SL dieses Tisches und sieht alle seine Geheimnisse sowie die der Hausregeln des Servers.
  grantButton: "{name} zur SL machen"
  onlyAdmin: Nur Admins (mit „Server verwalten“) können dieser Bitte zustimmen.
  alreadyAsked: Du hast hier in der letzten Stunde schon gefragt, deshalb poste ich es nicht noch einmal. Weise einen Admin auf diese Bitte hin.
  gone: Diese Bitte ist veraltet oder gehört zu einem anderen Kanal.
  continueButton: Weitermachen
  mayContinue: "{name} kann „Weitermachen“ drücken, um den abgelehnten Befehl noch einmal zu versuchen."
  notYours: Dieser Button ist für die Person, die SL werden wollte.
  nothingWaits: Es wartet kein Befehl mehr. Falls dein Befehl eine Datei hatte, sende ihn noch einmal.
