error-not-saved = Isso não foi salvo: estou sem acesso ao banco de dados. Os relógios ficam parados enquanto isso, então tente de novo daqui a pouco.
error-unreadable = Não consigo ler o que salvei sobre isso. Se for uma partida, a moderação pode encerrá-la com `/admin end`.
error-went-wrong = Algo deu errado do meu lado. Confira `/board` e tente de novo.
error-outdated = Isso não funciona mais. `/help` lista o que funciona.
