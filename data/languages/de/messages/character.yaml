created: "{name}, {rank}, kommt an den Tisch. Regelwerk: {game}."
createdSecret: "{name}, {rank}, ist ein geheimer Charakter. Die Spieler erfahren erst von ihm, wenn du ihn mit /turn einsetzt."
nameTaken: An diesem Tisch gibt es schon einen Charakter namens {name}. Wähle einen anderen Namen.
tooManyOwn: Pro Person sind an einem Tisch höchstens {most, number} Charaktere möglich. Schaffe mit /character delete Platz.
tooManyAtTable: >-
  Ein Tisch hat höchstens {most, number} Charaktere, und {isHere, select, true {dieser} other {der gemeinsame Tisch}} hat
  keinen Platz für {newcomers} mehr. Schaffe mit /character delete Platz oder gib einer Kampagne mit /table open einen eigenen Tisch.
seeList: Sieh in /character list nach oder erstelle einen mit /character create.
noneYet: Du hast an diesem Tisch noch keinen Charakter. Erstelle einen mit /character create oder nutze einfach /turn.
gone: Dieser Charakter ist nicht mehr an diesem Tisch. Siehe /character list.
belongsTo: "{name} gehört {isSameName, select, true {jemand anderem} other {{player}}}. Nur diese Person oder die SL kann für den Charakter handeln."
turnChangesNeither: >-
  {name} ist {className} der Stufe {level}, und /turn ändert daran nichts. {isOneOff, select, true {Lass die Optionen level und class weg.}
  other {Lass die Optionen level und class weg oder ändere sie mit /character edit.}}

level:
  placeholder: Stufe
  choice: Stufe {level}

abilityNeeded: In diesem Regelwerk vertreibt man mit {ability}. Welchen Wert hat {name}? Wähle ihn aus oder gib die Option ability an, etwa 16 oder +3.
abilityMissing: In diesem Regelwerk vertreibt man mit {ability}, und dieser Wert fehlt noch. Gib ihn mit /character edit oder beim nächsten Versuch an.
score: "{ability} {score}"
abilityKnown: "{name} hat {ability} {value}. Lass ability weg oder ändere den Wert mit /character edit."

sheet:
  player: Gespielt von {player}.
  symbol: "Heiliges Symbol: {symbol, select, silver {silbern} none {keins} other {schlicht}}."
  evil: "Gesinnung: böse."
  ability: "{ability} {value}."
  ownDc: Der Rettungswurf-SG stammt vom eigenen Charakterbogen.
  effect: "Übliche Wirkung: {effect}."
  secret: "Geheim: Die Spieler sehen nur diesen Namen und die Ergebnisse."
  usesLeft: Anwendungen übrig
  sunDomain: Hat die Domäne der Sonne.
  damageBonus: Die Würfel unten enthalten einen Schadensbonus von {bonus}.
  advantage: Wirkt diesen Zauber mit Vorteil.
  moreInOdds: /odds zeigt auch die Kreaturen der anderen Bücher.

idle:
  symbol: Das heilige Symbol spielt im Regelwerk {game} keine Rolle.
  alignment: Die Gesinnung spielt im Regelwerk {game} keine Rolle.
  ability: Das Attribut wird vorerst nicht gebraucht, weil dc den ganzen SG angibt.
  bonus: Der Bonus wird nicht addiert, weil dc den ganzen SG angibt.
  domain: Die Domäne spielt für diesen Charakter im Regelwerk {game} keine Rolle.
  damageBonus: Der Schadensbonus spielt im Regelwerk {game} keine Rolle.
  advantage: Der Vorteil eines Charakters spielt im Regelwerk {game} keine Rolle.

edit:
  nothing: Gib an, was sich ändern soll, etwa name, level oder class.
  unchanged: "{name} bleibt unverändert."
  own: "{name}: {changes}."
  byGm: "{editor} hat {name} bearbeitet: {changes}."
  change: "{label} {was} → {now}"
  usesLeft: Anwendungen übrig
  none: (leer)
  yesOrNo: "{yes, select, true {ja} other {nein}}"

use:
  notYours: "{name} gehört nicht dir. Mit der Option character des jeweiligen Befehls handelst du für diesen Charakter."
  done: Du spielst an diesem Tisch jetzt {name}, sofern ein Befehl keinen anderen Charakter nennt.

list:
  empty: An diesem Tisch gibt es noch keine Charaktere. Erstelle einen mit /character create oder nutze einfach /turn.
  count: An diesem Tisch gibt es {count, plural, one {# Charakter} other {# Charaktere}}.
  title: Charaktere
  secret: geheim

spend:
  button: Anwendung verbrauchen
  own: "{name} hat eine Anwendung für etwas anderes verbraucht."
  byGm: "{gm} hat eine Anwendung von {name} für etwas anderes verbraucht."

delete:
  question: "{name} ({rank}) löschen? Das lässt sich nicht rückgängig machen."
  button: Löschen
  done: "{name} ist gelöscht."

clerics:
  tooFew: Vereinter Glaube braucht mindestens zwei Kleriker. Wer allein ist, nutzt /turn.
  tooMany: Höchstens {most, number} Kleriker können ihren Glauben vereinen.
  twice: "{name} steht zweimal in der Liste. Nenne jeden Kleriker nur einmal."
  focusUnlisted: Der Fokus muss einer der Kleriker sein. Nimm {typed} in die Liste auf oder wähle jemand anderen.

nobodyToRest: An diesem Tisch gibt es keine Charaktere, die rasten könnten. Erstelle einen mit /character create.

uses:
  tooMany: "Das Maximum von {name} ist {most}, also muss uses zwischen 0 und {most} liegen. Für mehr setze extra-uses."
  noneAtAll: "{name} hat im Regelwerk {game} gar keine Anwendungen, da hilft auch keine Rast. Siehe /character show und extra-uses in /character edit."
  out:
    day: "{names} {count, plural, one {hat} other {haben}} heute keine Anwendungen mehr. Mit /rest gibt es neue."
    rest: "{names} {count, plural, one {hat} other {haben}} bis zur nächsten kurzen oder langen Rast (/rest) keine Anwendungen mehr."
    encounter: "{names} {count, plural, one {hat} other {haben}} in dieser Begegnung keinen Versuch mehr. Falls dies ein neuer Kampf ist, beginnt /encounter start eine neue Begegnung."
    round: "{names} {count, plural, one {hat es in dieser Runde schon versucht und darf} other {haben es in dieser Runde schon versucht und dürfen}} es erst nach /encounter next wieder versuchen."
    spell: "{names} {count, plural, one {hat} other {haben}} den Zauber verloren und {count, plural, one {muss} other {müssen}} rasten (/rest), um ihn zurückzubekommen."
  nobodySpent: Niemand hat etwas verbraucht.

penance:
  owed: "{name} muss erst Buße tun, um den Zauber wieder wirken zu können."
  notOwed: "{name} muss keine Buße tun."
  done: "{name} hat Buße getan. Stand: {uses}."

describe:
  alignment: "Für Regelwerke, in denen böse Kleriker Untote befehligen (Standard: gut)"
  bonus: "Durch Talente und Relikte: erhöht den Erfolgswurf oder den SG"
  levelBonus: "Durch Talente und Relikte: erhöht die Stufe beim Vertreiben"
  extraUses: "Durch Talente und Relikte: zusätzliche Anwendungen"
  dc: Der Rettungswurf-SG von deinem Charakterbogen statt des berechneten. 0 löscht ihn
  effect: Was dieser Kleriker tut, wenn ein Befehl oder Button keine Wirkung nennt
  secret: "SL: ein Schurke, dessen Stufe, Anwendungen und Würfel die Spieler nie sehen"
  domain: "Pathfinder: Die Domäne der Sonne addiert die Klerikerstufe zum Schaden an Untoten"
  damageBonus: "Pathfinder und 3.5: Zahl oder Würfel zusätzlich zum Schaden, etwa 2W6. 0 löscht den Bonus"
  advantage: "Shadowdark: Der Priester wirkt diesen Zauber immer mit Vorteil"
  feminine: Die Klasse in der weiblichen Form zeigen, etwa Klerikerin
badDamageBonus: "{typed} ist kein Schadensbonus. Gib eine Zahl von 0 bis {plus} an oder bis zu {dice} Würfel mit bis zu {sides} Seiten, etwa 2W6 oder 1W6+2."
heal:
  offer: Heilen braucht kein Ziel. Drücke den Button, um eine Anwendung von {name} zu verbrauchen und zu würfeln, oder nutze /character spend.
  headline:
    positive: "{name} fokussiert positive Energie und heilt Lebende um {total, plural, one {# Trefferpunkt} other {# Trefferpunkte}}."
    negative: "{name} fokussiert negative Energie und würfelt {total}, um Untote zu heilen oder Lebende zu schädigen."
  means:
    positive: Jede lebende Kreatur im Umkreis von 30 Fuß (9 m) wird geheilt. Untote sind nicht betroffen.
    negative: Wähle eine Wirkung im Umkreis von 30 Fuß (9 m). Entweder erhält jeder Untote {total} Trefferpunkte zurück, oder jede lebende Kreatur erleidet {total} Schaden, bei gelungenem Willenswurf gegen SG {dc} nur {half}. Die SL trägt Heilung mit /encounter edit ein.
  roll: "{total} mit {dice}"
  bonus: Der Schadensbonus steuert {bonus} bei.
