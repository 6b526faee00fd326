from bigtwo.cli import main

raise SystemExit(main())
