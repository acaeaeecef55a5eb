"""A spreadsheet's words in Spanish."""

from companion.results.vocabulary import Column, Vocabulary

SPANISH = Vocabulary(
    headings={
        Column.DATE: ("Fecha", "Fechas", "Fecha de la partida", "Fecha de juego", "Cuándo", "Día", "Noche"),
        Column.GAME: ("Juego", "Nombre del juego", "Juego de cartas", "Juegos"),
        Column.NUMBER: ("N.º de partida", "Nº de partida", "Número de partida", "Nº partida", "Partida", "Mesa"),
        Column.PLAYER: ("Jugador", "Jugadora", "Jugador/a", "Nombre del jugador", "Nombre", "Jugadores", "Quién"),
        Column.TEAM: ("Equipo", "Pareja", "Bando"),
        Column.SCORE: ("Puntuación", "Puntuación final", "Puntos", "Puntaje", "Ptos", "Tantos", "Resultado"),
        Column.PLACE: ("Puesto", "Posición", "Clasificación", "Lugar"),
        Column.WINS: ("Quién gana",),
        Column.REMARK: (
            *("Nota", "Notas", "Comentario", "Comentarios", "Observaciones", "Ganador", "Ganadora", "Ganador/a"),
            *("Ganadores", "Ganó", "Perdedor", "Anfitrión", "Repartidor", "Dónde", "Sitio", "Hora", "Semana", "Mes"),
            *("Día de la semana", "Año", "Temporada", "N.º", "Núm.", "Número", "Fila", "Ronda", "Rondas", "Manos"),
        ),
    },
    numbers_or_games=("Partida",),
    months={"setiembre": 9, "set": 9},
    date_fillers=("el", "de", "del", "a", "las", "º"),
    ordinal_endings=("er", "ro", "ra", "do", "da", "to", "ta"),
    totals=("Totales", "Total general", "Suma", "Media", "Promedio", "Victorias", "Ganadas", "Jugadas"),
    absent=("ausente", "no jugó", "no vino", "no juega", "faltó", "n/d"),
    highest=("más puntos", "más", "mayor", "más alta", "más alto", "máximo"),
    lowest=("menos puntos", "menos", "menor", "más baja", "más bajo", "mínimo"),
)
