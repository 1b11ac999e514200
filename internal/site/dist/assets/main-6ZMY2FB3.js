//# allFunctionsCalledOnLoad
import"./chunk-MNX7IVN3.js";
