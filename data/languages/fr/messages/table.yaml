notAtCommonTable:
  link: "Ce salon est à la table commune : impossible d’y lier un salon."
  unlink: "Ce salon est à la table commune : impossible d’en détacher un salon."
  addGm: "Ce salon est à la table commune : impossible d’y ajouter un MJ."
  removeGm: "Ce salon est à la table commune : impossible d’en retirer un MJ."
  close: "Ce salon est à la table commune : impossible de la fermer."
  advice: Ses MJ se désignent avec /table gm role, et /table open crée ici une table à part.

notOnServer:
  direct: Une conversation privée est déjà ta propre table. Utilise /table sur un serveur.
  group: Un groupe privé forme une seule table, sans autre salon ni rôle. Change ses MJ avec /table gm add et remove.

titles:
  group: La table de ce groupe
  direct: Ta table privée
  common: La table commune
  new: Nouvelle table

card:
  here: "Table de ce salon : {table}."
  gms: MJ
  unclaimed: "Aucun pour l’instant : n’importe qui peut mener cette table avec `/table open`"
  role: Tous les membres qui ont le rôle {role}
  noRole: "Pas encore de rôle de MJ : un admin en choisit un avec `/table gm role`"
  admins: Les admins sont MJ partout
  selfAppointed: "Aucun admin n’a confirmé les MJ de cette table : des règles maison du serveur, elle n’a que ce que les joueurs peuvent voir"
  channels: Salons, avec leurs fils
  otherChannels: Tous les salons qui n’ont pas leur propre table
  rules: Règles
  characters: Personnages

open:
  button: Mener cette table
  done: La table « {table} » est ouverte ici, avec ses propres personnages, MJ et règles maison.
  claimed: "{name} est désormais MJ ici."
  secretsDeleted: Les secrets du MJ précédent ont été supprimés.
  hasGm: Cette table a déjà un MJ, qui peut t’ajouter avec /table gm add. /table show donne son nom.
  forbidden: Seuls les admins (avec la permission Gérer le serveur) et les membres qui ont le rôle de MJ peuvent ouvrir une table ou lui attribuer un salon. Demande-leur.
  taken: Ce salon appartient déjà à une table ouverte. Son MJ peut le détacher avec /table unlink, ou la fermer avec /table close.
  fight: Un MJ mène une rencontre dans ce salon. Utilise un autre salon, ou demande-lui de la terminer avec /encounter end.
  hereButton: Ouvrir une table ici

link:
  done: "{channel} est désormais à cette table."
  doneHere: Ce salon est désormais à la table « {table} ».
  gone: Cette table est fermée, ou tu n’en es plus MJ. Consulte /table list.

unlink:
  done: "{channel} n’est plus lié à cette table."
  notLinked: Ce salon n’est pas lié à cette table. Consulte /table show.
  onlyChannel: C’est le seul salon de cette table. Lies-en d’abord un autre, ou utilise /table close.

gm:
  added: "{name} est désormais MJ ici."
  already: "{name} est déjà MJ ici."
  removed: "{name} n’est plus MJ ici."
  notOne: "{name} ne fait pas partie des MJ désignés de cette table. Consulte /table show."
  roleSet: Les membres qui ont le rôle {role} sont désormais MJ à la table commune, et peuvent ouvrir des tables.
  roleCleared: Tu n’as donné aucun rôle, donc {role} n’est plus le rôle de MJ. Seuls les admins sont désormais MJ à la table commune. Pour choisir un rôle, ajoute l’option `role`.
  noRole: Ce serveur n’a pas de rôle de MJ, donc seuls les admins sont MJ à la table commune. Pour en choisir un, ajoute l’option `role`.

appoint:
  button: Confirmer ces MJ
  done: Les MJ de cette table sont confirmés. Elle a désormais toutes les règles maison du serveur, secrets compris.
  changed: Les MJ de cette table ont changé entre-temps. Consulte /table show.

lastGm:
  question: Ne plus être MJ ici ?
  warning: "Tu es l’unique MJ {tables, plural, one {de la table d’un groupe} other {des tables de # groupes}}, que n’importe quel membre pourrait alors reprendre. Une reprise supprime les rencontres préparées, les créatures en embuscade, déguisées ou cachées, et ce que les règles maison cachent aux joueurs. Tout cela est en pièce jointe."
  advice: Plus personne ne pourra lire les secrets de son historique. Pour tout garder, passe d’abord la main avec /table gm add.
  button: Me retirer

list:
  forbidden: Seuls les admins (avec la permission Gérer le serveur) et les membres qui ont le rôle de MJ peuvent lister les tables. Demande-leur.
  empty: Il n’y a aucune table ouverte. /table open en donne une à ce salon.
  title: Tables
  count: "{count, plural, one {# table ouverte} other {# tables ouvertes}}."
  countWithPage: "{count, plural, one {# table ouverte} other {# tables ouvertes}}, page {page, number} sur {pages, number}."
  runBy: "{count, plural, one {# personnage} other {# personnages}}, table menée par {gms}"
  runByAdmins: "{count, plural, one {# personnage} other {# personnages}}, table menée par les admins"
  previous: Précédent
  next: Suivant
  menu: Lier ce salon à…

renamed: "{old} s’appelle désormais {name}, car le nom était pris."

close:
  question: Fermer la table « {table} » ? Ses personnages et son historique passent à la table commune, où seuls les admins pourront lire ses secrets. Ses plateaux sont effacés. Ses règles maison, ses rencontres préparées et ses personnages secrets ne subsistent que dans le fichier joint. C’est irréversible.
  button: Fermer la table
  done: La table « {table} » est fermée, et {count, plural, =0 {aucun personnage ne passe} one {# personnage passe} other {# personnages passent}} à la table commune. La campagne est en pièce jointe, pour /table import.
  classless: La table commune n’a pas la classe jouée par {names}. Changes-en avec /character edit.
  refused:
    selfServiceOff: La fermeture ferait passer des personnages à la table commune, où seuls ses MJ peuvent en créer.
    neverPlayed: La fermeture ferait passer {name} à la table commune, alors que son joueur n’a jamais joué ici.
    tooMany: La fermeture donnerait à la personne qui joue {name} plus de {most, number} personnages à la table commune.
    advice: Demande à un admin de fermer la table, ou utilise d’abord /character delete.
    commandsTooMany: "{name} contrôle plus de créatures que la table commune n’en permet. /character release les relâche."

bring:
  button: Transférer personnages et historique
  things:
    board: le plateau
    history: l’historique
    characters: "{count, plural, one {# personnage} other {# personnages}}"
  stayedAtCommon: "Ce qui reste à la table commune : {things}."
  stayedAtOld: "Ce qui reste à l’ancienne table du salon : {things}."
  came: "Transfert vers « {table} » : {things}."
  wouldLeave: "{names} y {count, plural, one {joue aussi dans d’autres salons, et les quitterait} other {jouent aussi dans d’autres salons, et les quitteraient}}."
  haveLeft: "{names} {count, plural, one {jouait aussi dans d’autres salons, mais n’est} other {jouaient aussi dans d’autres salons, mais ne sont}} plus qu’à cette table."
  askAdmin: Un MJ des deux tables, un admin par exemple, peut tout transférer ici depuis /table show.
  forbidden: Seul un MJ des deux tables peut transférer les personnages et l’historique. Demande à un admin.
  thatChannelLeft: Ce salon-là n’est plus à cette table. Consulte /table show.
  thisChannelLeft: Ce salon n’est plus à cette table-là. Consulte /table show.
  newBoard: Il y a déjà un nouveau plateau, que l’ancien remplacerait. Vide-le d’abord avec /encounter end.
  nothing: "Il n’y a plus rien à transférer : tout est déjà ici."
  secretsQuestion: "{names} {count, plural, one {contrôle} other {contrôlent}} des créatures dont les secrets ne doivent pas passer aux MJ de cette table. Elles viendraient telles que les joueurs les connaissaient, et tu recevrais le fichier de campagne de l’ancienne table, avec la vérité."

describe:
  channel: Quel salon
  user: Qui
lostSecrets: Les créatures déguisées ou cachées que {count, plural, one {contrôle} other {contrôlent}} {names} sont désormais telles que les joueurs les connaissaient, sans leurs secrets.
secretsInFile: Les secrets des créatures contrôlées ne figurent plus que dans le fichier joint, tout comme les créatures contrôlées par un jet secret.
request:
  button: Demander à un admin
  asks: "{name} demande à être MJ dans ce salon."
  wouldOpen: Si un admin accepte, le salon aura sa propre table, avec ses personnages, son plateau et son historique. S’il en a déjà une d’ici là, cette personne en rejoindra les MJ. Un MJ voit les secrets de cette table et ceux des règles maison du serveur.
  wouldAdd: Si un admin accepte, cette personne rejoindra les MJ de cette table, qui en voient tous les secrets et ceux des règles maison du serveur.
  grantButton: Nommer {name} MJ
  onlyAdmin: Seul un admin (avec la permission Gérer le serveur) peut accepter cette demande.
  alreadyAsked: "Tu as déjà demandé ici il y a moins d’une heure : je ne republie donc pas ta demande. Signale-la à un admin."
  gone: Cette demande n’est plus valable, ou concerne un autre salon.
  continueButton: Continuer
  mayContinue: "{name} peut appuyer sur « Continuer » pour reprendre ce qui avait été refusé."
  notYours: Ce bouton est pour la personne qui a demandé à être MJ.
  nothingWaits: Aucune demande n’est en attente. Si ta commande avait un fichier, renvoie-la.
