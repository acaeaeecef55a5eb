"""A spreadsheet's words in English."""

from companion.results.vocabulary import Column, Vocabulary

ENGLISH = Vocabulary(
    headings={
        Column.DATE: ("Date", "Dates", "Date played", "Game date", "Played on", "When", "Day", "Night", "Evening"),
        Column.GAME: ("Game", "Game name", "Game played", "Card game", "Games"),
        Column.NUMBER: ("Game number", "Game no", "Game #", "Game id", "Match", "Table"),
        Column.PLAYER: ("Player", "Player name", "Name", "Players", "Who"),
        Column.TEAM: ("Team", "Side", "Pair"),
        Column.SCORE: ("Score", "Final score", "Points", "Pts", "Scores", "Result", "Total"),
        Column.PLACE: ("Place", "Position", "Rank", "Finish"),
        Column.WINS: ("Who wins",),
        Column.REMARK: (
            *("Note", "Notes", "Comment", "Comments", "Remark", "Remarks", "Winner", "Winners", "Won by", "Loser"),
            *("Host", "Dealer", "Where", "Venue", "Location", "Time", "Weekday", "Week", "Month", "Year", "Season"),
            *("#", "No", "Number", "Id", "Index", "Row", "Round", "Rounds", "Hand", "Hands", "Deals"),
        ),
    },
    numbers_or_games=(),
    months={"Sep": 9, "Sept": 9},
    date_fillers=("Tues", "Thur", "Thurs", "the", "of", "at"),
    ordinal_endings=("st", "nd", "rd", "th"),
    totals=(
        *("Total", "Totals", "Grand total", "Subtotal", "Sub total", "Sum", "Overall", "Average", "Avg", "Mean"),
        *("Wins", "Played"),
    ),
    absent=("absent", "away", "n/a", "NA", "#N/A", "DNP", "did not play", "none", "null", "NaN"),
    highest=("highest", "high", "most"),
    lowest=("lowest", "low", "fewest"),
)
