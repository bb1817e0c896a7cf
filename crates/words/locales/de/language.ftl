language-name = Deutsch

typing-fleet = flotte, schiff, segeln, segle
typing-blockade = blockade, blockieren, blockiere, blocken, sperre
typing-sink = versenken, versenke, versenk
typing-fillers = und, dann, auf, nach, bei, zu
typing-courtesies = bitte, danke

choice-auto = automatisch
choice-none = ohne Uhr
choice-ping = Ping
choice-dm = Direktnachricht
choice-silence = stumm
choice-free = frei
choice-dealt = ausgelost
choice-me = ich
choice-rival = mein Gegenüber
choice-random = zufällig
choice-swiss = Schweizer System
choice-league = Liga
choice-knockout = K.-o.-System
choice-weekly = wöchentlich
choice-monthly = monatlich
choice-ratings = Wertungen
choice-wins = Siege
choice-month = dieser Monat
