find_package(ICU REQUIRED COMPONENTS uc)
gridwright_library(layout PUBLIC gridwright::model PRIVATE ICU::uc)
