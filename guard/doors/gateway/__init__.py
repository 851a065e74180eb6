"""An SMTP content filter behind Postfix, for mail that meets no hook: from phones, from programs, written offline."""
