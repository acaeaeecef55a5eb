"""A spreadsheet's words in French."""

from companion.results.vocabulary import Column, Vocabulary

FRENCH = Vocabulary(
    headings={
        Column.DATE: ("Date", "Date de la partie", "Joué le", "Quand", "Jour", "Soirée"),
        Column.GAME: ("Jeu", "Nom du jeu", "Jeu de cartes", "Jeux"),
        Column.NUMBER: ("N° de partie", "No de partie", "Numéro de partie", "N° partie", "Partie"),
        Column.PLAYER: ("Joueur", "Joueuse", "Joueur/euse", "Nom du joueur", "Prénom", "Nom", "Joueurs", "Qui"),
        Column.TEAM: ("Équipe", "Camp", "Paire"),
        Column.SCORE: ("Score", "Score final", "Points", "Pointage", "Résultat"),
        Column.PLACE: ("Place", "Classement", "Rang"),
        Column.WINS: ("Qui gagne",),
        Column.REMARK: (
            *("Remarque", "Remarques", "Commentaire", "Commentaires", "Gagnant", "Gagnante", "Gagnants", "Vainqueur"),
            *("Perdant", "Hôte", "Donneur", "Où", "Lieu", "Heure", "Jour de la semaine", "Semaine", "Mois", "Année"),
            *("Saison", "N°", "Numéro", "Ligne", "Manche", "Manches", "Donne", "Donnes", "Tour", "Tours"),
        ),
    },
    numbers_or_games=("Partie",),
    months={"fév": 2, "juill": 7},
    date_fillers=("le", "à"),
    ordinal_endings=("er", "re", "ère", "e", "ème", "nde"),
    totals=("Totaux", "Total général", "Sous-total", "Somme", "Cumul", "Moyenne", "Victoires", "Jouées"),
    absent=("absente", "absent(e)", "abs", "pas joué", "n'a pas joué", "pas là"),
    highest=("le plus haut", "plus haut", "haut", "le plus élevé", "plus"),
    lowest=("le plus bas", "plus bas", "bas", "le plus faible", "moins"),
)
