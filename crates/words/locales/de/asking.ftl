pick-resign = Was möchtest du aufgeben oder absagen?
pick-resume = Welche Partie möchtest du fortsetzen?
pick-end = Welche Partie möchtest du ohne Ergebnis beenden?
pick-replay = Welche Partie möchtest du abspielen?
pick-takeback = In welcher Partie möchtest du deinen Zug zurücknehmen?
pick-premove = Das passt zu mehreren deiner Partien, darum wurde nichts geändert. Nutze `/premove` im Kanal der Partie. Den Link findest du mit `/games`.
pick-placeholder = Partie wählen
pick-about = -# { $players } · { $link }
label-anyone = alle
label-dm = DM
label-channel =
    { $thread ->
        [yes] Thread in #{ $channel }
       *[no] #{ $channel }
    }

confirm-resign =
    { $rated ->
        [yes] Deine **gewertete** Partie gegen { $rival } aufgeben? { $link }
       *[no] Deine Partie gegen { $rival } aufgeben? { $link }
    }
confirm-own-match = Das ist deine eigene Partie. Sie zu beenden zählt als Aufgabe.
confirm-move = Möchtest du `{ $typed }` spielen? Es zählt erst, wenn du **Spielen** drückst.
confirm-move-where = Für welche Partie ist der Zug? Noch ist nichts gesetzt. Eine **Antwort** auf ein Brett oder eine Benachrichtigung geht immer an die passende Partie.
confirm-move-played = { $player } hat `{ $typed }` gespielt.
confirm-cancelled = Abgebrochen. Nichts wurde geändert.
confirm-not-yours = Diese Frage ist für { $player }.
button-cancel = Abbrechen

premove-outdated = Dieser Vorauszug ist nicht mehr vorgemerkt, also wurde nichts gelöscht. `/premove` zeigt den aktuellen.
watch-swapped = Die Seiten wurden getauscht, darum zählt das nicht. Wähle noch mal.
computer-game-open = Du hast hier schon eine Partie gegen den Computer: { $link }

chat-not-understood = Ich verstehe nur Züge wie `c4 e7` und meine Befehle. `/help` listet sie auf.
chat-use-command = Gib dafür `/{ $command }` ein und wähle den Befehl aus der Liste.
chat-no-match-in-dm = Ich weiß nicht, welche Partie du meinst, darum wurde nichts gespielt. Schick den Zug als **Antwort** auf die Benachrichtigung zur Partie oder finde das Brett mit `/games`.
chat-old-edit = Die Nachricht gehört zu einem früheren Zug, darum hat das Bearbeiten nichts gespielt. Schick deinen Zug als neue Nachricht.
chat-role-mentioned = Du hast meine Rolle erwähnt, und solche Nachrichten lässt Discord mich nicht lesen. Erwähne für einen Zug { $bot } oder antworte auf das Brett.

resume-posted = Das Brett steht in { $channel }.
resume-trying = Ich versuche, das Brett in { $channel } zu posten, aber noch ist es nicht da. `/games` zeigt, ob die Partie noch pausiert ist.
resume-impossible = Die Partie ist noch pausiert, weil { $cause }. Zum Verlegen nutze `/resume` in einem Kanal ihres Servers.
resume-no-strangers = Dieser Server erlaubt keine Partien gegen Leute von anderen Servern. Nutze `/resume` in einer DM mit mir.
resume-impossible-dm = Die Partie ist noch pausiert, weil { $cause }. Nutze `/resume` in einer DM mit mir, sobald das behoben ist.
