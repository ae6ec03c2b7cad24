<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright">
    <comment>Gridwright puzzle</comment>
    <sub-class-of type="application/zip"/>
    <icon name="gridwright-studio"/>
    <glob pattern="*.gw"/>
  </mime-type>
  <mime-type type="application/x-gridwright-template">
    <comment>Gridwright template</comment>
    <sub-class-of type="application/zip"/>
    <icon name="gridwright-studio"/>
    <glob pattern="*.gwt"/>
  </mime-type>
  <mime-type type="application/x-gridwright-word-list">
    <comment>Gridwright word list</comment>
    <icon name="gridwright-studio"/>
    <glob pattern="*.gwl"/>
  </mime-type>
  <mime-type type="application/x-gridwright-clue-pool">
    <comment>Gridwright clue pool</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="gridwright-studio"/>
    <glob pattern="*.gwc"/>
  </mime-type>
  <mime-type type="application/x-gridwright-book">
    <comment>Gridwright book</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridwright-studio"/>
    <glob pattern="*.book"/>
  </mime-type>
  <mime-type type="application/x-gridwright-help">
    <comment>Gridwright help tree</comment>
    <icon name="gridwright-studio"/>
    <glob pattern="*.gwh"/>
  </mime-type>
  <mime-type type="application/x-crossword">
    <comment>Across Lite puzzle</comment>
    <icon name="gridwright-studio"/>
    <glob pattern="*.puz"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridwright-studio"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="application/x-jpz">
    <comment>Crossword Compiler puzzle</comment>
    <icon name="gridwright-studio"/>
    <glob pattern="*.jpz"/>
  </mime-type>
</mime-info>
