//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-NARGCLII.js";import"./chunk-BDPFWNUI.js";import"./chunk-6AISDXPZ.js";export{a as entryOfRound,b as fileRounds};
