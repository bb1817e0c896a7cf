limit-at-once = Ainda estou cuidando dos seus pedidos anteriores. Tente de novo quando terminarem.
limit-too-often =
    { $seconds ->
        [one] Você está indo rápido demais. Tente de novo em um segundo.
       *[other] Você está indo rápido demais. Tente de novo em { $seconds } segundos.
    }
limit-pictures = -# Este tabuleiro está em texto porque houve pedidos de imagem demais agora há pouco.
limit-blocked = Você pode bloquear no máximo { $count } pessoas. Desbloqueie alguém ou use `challenges:False`. Nada mudou.

failure-query = Isso não foi salvo: meu banco de dados falhou. Tente de novo daqui a pouco.
failure-database-away = Estou sem acesso ao banco de dados. Os relógios ficam parados enquanto isso, então tente de novo daqui a pouco.
failure-settings = Só salvei uma parte antes de o banco de dados falhar. Confira `/settings` e tente de novo.
failure-forgetting = O banco de dados falhou antes de eu terminar de apagar seus dados. Algumas partidas suas podem já constar como desistência. Aperte o botão de novo daqui a pouco.
failure-upload = Não consegui enviar a imagem ou o arquivo. Tente de novo, ou veja o tabuleiro em texto com `/board text:True`.

install-bot-missing = Este servidor tem meus comandos, mas não sou membro dele, então não posso postar tabuleiros aqui. Alguém com a permissão **Gerenciar servidor** pode me adicionar por este link: <{ $link }>

response-follows = Minha resposta vem em outra mensagem.

keypad-clear = Limpar
keypad-letter = Letra
keypad-number = Número
keypad-cells = { $first } a { $last }
