from companion.cards import DECK, JOKER_RANK, Card
from companion.games.options import Options
from companion.games.referee import Field, Question, Verdict, picture_words, yes
from companion.games.words import ranks
from companion.refusal import Illegal, Impossible


def set_size(options: Options) -> int:
    return 4 if options["books"] else 2


def set_name(options: Options) -> str:
    return "book" if options["books"] else "pair"


def sets_in_deck(options: Options) -> int:
    return DECK // set_size(options)


def called(options: Options, rank: int) -> str:
    if rank == JOKER_RANK:
        raise Impossible("Go Fish is played without jokers.", "go-fish-1")
    return picture_words(options).get(rank, ranks(rank))


def judge_ask(options: Options, hand: list[Card], rank: int) -> Verdict:
    word = called(options, rank)
    if all(card.rank != rank for card in hand):
        raise Illegal(f"You may only ask for something that you hold, and you have no {word}.", "go-fish-2")
    return yes(f"You hold one, so you may ask anyone for {word}.", "go-fish-2")


QUESTIONS = (
    Question(
        "ask",
        "May I ask for this?",
        (Field("hand", "My hand", "cards"), Field("rank", "I want to ask for", "rank")),
        judge_ask,
    ),
)
