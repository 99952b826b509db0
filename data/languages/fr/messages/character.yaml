created: "{name}, {rank}, rejoint la table. Jeu : {game}."
createdSecret: "{name}, {rank}, est un personnage secret. Les joueurs ignoreront son existence jusqu’à ce que tu le joues avec /turn."
nameTaken: Un personnage s’appelle déjà {name} à cette table. Choisis un autre nom.
tooManyOwn: Un joueur a au plus {most, number} personnages par table. Fais de la place avec /character delete.
tooManyAtTable: Une table compte au plus {most, number} personnages, et {isHere, select, true {celle-ci} other {la table commune}} ne peut pas en accueillir {newcomers} de plus. Fais de la place avec /character delete, ou donne à une campagne sa propre table avec /table open.
seeList: Consulte /character list, ou crées-en un avec /character create.
noneYet: Tu n’as pas encore de personnage à cette table. Crées-en un avec /character create, ou lance simplement /turn.
gone: Ce personnage n’est plus à cette table. Consulte /character list.
belongsTo: "{name} appartient à {isSameName, select, true {quelqu’un d’autre} other {{player}}}. Seuls son joueur et les MJ peuvent jouer ce personnage."
turnChangesNeither: "{name} est {className} de niveau {level}, et /turn ne change ni la classe ni le niveau. {isOneOff, select, true {Retire ces options.} other {Retire level et class, ou modifie-les avec /character edit.}}"

level:
  placeholder: Niveau
  choice: Niveau {level}

abilityNeeded: Dans ce jeu, le renvoi dépend d’une caractéristique ({ability}). Quelle est sa valeur pour {name} ? Choisis-la, ou indique-la avec l’option ability, par exemple 16 ou +3.
abilityMissing: Dans ce jeu, le renvoi dépend d’une caractéristique ({ability}) dont la valeur manque encore. Indique-la avec /character edit, ou à la prochaine tentative.
score: "{ability} {score}"
abilityKnown: "{name} a {value} en {ability}. Retire ability, ou modifie cette valeur avec /character edit."

sheet:
  player: Personnage joué par {player}.
  symbol: "Symbole sacré : {symbol, select, silver {en argent} none {aucun} other {ordinaire}}."
  evil: Alignement mauvais.
  ability: "{ability} {value}."
  ownDc: Le DD de sauvegarde vient de la fiche du joueur.
  effect: "Effet habituel : {effect}."
  secret: "Secret : les joueurs ne voient que ce nom et les résultats."
  usesLeft: Utilisations restantes
  sunDomain: A le domaine du Soleil.
  damageBonus: Les dés ci-dessous comprennent un bonus aux dégâts de {bonus}.
  advantage: Lance ce sort avec l’avantage.
  moreInOdds: /odds liste aussi les créatures des autres livres.

idle:
  symbol: Le symbole sacré ne joue aucun rôle dans {game}.
  alignment: L’alignement ne joue aucun rôle dans {game}.
  ability: La caractéristique ne sert pas pour l’instant, car dc donne le DD complet.
  bonus: Le bonus n’est pas ajouté, car dc donne le DD complet.
  domain: Le domaine ne joue aucun rôle pour ce personnage avec {game}.
  damageBonus: Le bonus aux dégâts ne joue aucun rôle avec {game}.
  advantage: L’avantage d’un personnage ne joue aucun rôle avec {game}.

edit:
  nothing: Indique quelque chose à modifier, comme name, level ou class.
  unchanged: Rien ne change pour {name}.
  own: "{name} : {changes}."
  byGm: "{editor} a modifié {name} : {changes}."
  change: "{label} {was} → {now}"
  usesLeft: utilisations restantes
  none: (vide)
  yesOrNo: "{yes, select, true {oui} other {non}}"

use:
  notYours: "{name} ne t’appartient pas. Pour jouer ce personnage, utilise l’option character de chaque commande."
  done: Tu joues désormais {name} à cette table, sauf si une commande nomme un autre personnage.

list:
  empty: Cette table n’a pas encore de personnage. Crées-en un avec /character create, ou lance simplement /turn.
  count: Cette table compte {count, plural, one {# personnage} other {# personnages}}.
  title: Personnages
  secret: secret

spend:
  button: Dépenser une utilisation
  own: "{name} a dépensé une utilisation pour autre chose."
  byGm: "{name} a dépensé une utilisation pour autre chose (noté par {gm})."

delete:
  question: Supprimer {name}, {rank} ? C’est irréversible.
  button: Supprimer
  done: "Personnage supprimé : {name}."

clerics:
  tooFew: La foi conjuguée demande au moins deux clercs. Un clerc seul utilise /turn.
  tooMany: Au plus {most, number} clercs peuvent conjuguer leur foi.
  twice: "{name} figure deux fois dans la liste. Ne nomme chaque clerc qu’une fois."
  focusUnlisted: "L’officiant doit être l’un des clercs : ajoute {typed} à la liste, ou choisis-en un autre."

nobodyToRest: Cette table n’a aucun personnage à mettre au repos. Crées-en un avec /character create.

uses:
  tooMany: "{name} en a au plus {most}, donc uses va de 0 à {most}. Pour en avoir plus, règle extra-uses."
  noneAtAll: "{name} n’a aucune utilisation dans {game}, et un repos n’y changerait rien. Consulte /character show, et extra-uses dans /character edit."
  out:
    day: "{names} {count, plural, one {n’a} other {n’ont}} plus d’utilisations aujourd’hui. Elles reviennent avec /rest."
    rest: "{names} {count, plural, one {n’a} other {n’ont}} plus d’utilisations. Il faut un repos, court ou long, pour en récupérer : /rest."
    encounter: "{names} {count, plural, one {n’a} other {n’ont}} plus de tentative pour cette rencontre. S’il s’agit d’un nouveau combat, /encounter start lance une nouvelle rencontre."
    round: "{names} {count, plural, one {a déjà essayé ce round, et pourra} other {ont déjà essayé ce round, et pourront}} réessayer après /encounter next."
    spell: "{names} {count, plural, one {a} other {ont}} perdu le sort, qui revient avec /rest."
  nobodySpent: Personne n’a rien dépensé.

penance:
  owed: "{name} doit faire pénitence avant de relancer ce sort."
  notOwed: "{name} n’a aucune pénitence à faire."
  done: "{name} a fait pénitence. Utilisations restantes : {uses}."

describe:
  alignment: "Pour les jeux où un clerc mauvais contrôle les morts-vivants (par défaut : bon)"
  bonus: "Dons et reliques : s’ajoute au jet de réussite, ou au DD"
  levelBonus: "Dons et reliques : s’ajoute au niveau de renvoi"
  extraUses: "Dons et reliques : utilisations en plus"
  dc: Le DD de sauvegarde de ta propre fiche, à la place du calcul du jeu. 0 l’efface
  effect: Ce que fait ce clerc quand une commande ou un bouton ne précise pas d’effet
  secret: "MJ : un antagoniste, dont le niveau, les utilisations et les dés restent cachés"
  domain: "Pathfinder : le domaine du Soleil ajoute le niveau aux dégâts contre les morts-vivants"
  damageBonus: "Pathfinder et 3.5 : nombre ou dés ajoutés aux dégâts, comme 2d6. 0 l’efface"
  advantage: "Shadowdark : le prêtre lance toujours ce sort avec l’avantage"
  feminine: Afficher la classe au féminin, comme Prêtresse
badDamageBonus: "{typed} n’est pas un bonus aux dégâts. Donne un nombre de 0 à {plus}, ou jusqu’à {dice} dés de {sides} faces au plus, comme 2d6 ou 1d6+2."
heal:
  offer: Les soins n’ont pas besoin de cible. Appuie sur le bouton pour dépenser une utilisation de {name} et lancer les dés, ou utilise /character spend.
  headline:
    positive: "{name} canalise de l’énergie positive et rend {total, plural, one {# point} other {# points}} de vie aux vivants."
    negative: "{name} canalise de l’énergie négative et obtient {total} pour soigner les morts-vivants ou blesser les vivants."
  means:
    positive: Toutes les créatures vivantes à 30 pieds (9 m) ou moins sont soignées. Les morts-vivants ne sont pas affectés.
    negative: Choisis un effet, qui agit à 30 pieds (9 m) ou moins. Soit chaque mort-vivant récupère {total} pv, soit chaque créature vivante subit {total} dégâts, ou {half} sur un jet de Volonté réussi contre un DD de {dc}. Le MJ note les soins sur le plateau avec /encounter edit.
  roll: "{total} sur {dice}"
  bonus: Le bonus aux dégâts ajoute {bonus}.
