# schema.org's Organization and its commoner subtypes.
[Organization, Corporation, LocalBusiness, OnlineBusiness, OnlineStore, NGO, AccountingService,
 Attorney, AutoDealer, AutoRepair, AutomotiveBusiness, Bakery, BankOrCreditUnion, BarOrPub,
 BeautySalon, BookStore, Brewery, CafeOrCoffeeShop, ChildCare, ClothingStore, Dentist,
 DryCleaningOrLaundry, EducationalOrganization, Electrician, ElectronicsStore, EmploymentAgency,
 EntertainmentBusiness, ExerciseGym, FastFoodRestaurant, FinancialService, Florist,
 FoodEstablishment, FurnitureStore, GeneralContractor, GroceryStore, HVACBusiness, HairSalon,
 HardwareStore, HealthAndBeautyBusiness, HomeAndConstructionBusiness, Hotel, HousePainter,
 InsuranceAgency, LegalService, Locksmith, LodgingBusiness, MedicalBusiness, MedicalClinic,
 MedicalOrganization, MovingCompany, Notary, Optician, Pharmacy, Physician, Plumber, Preschool,
 ProfessionalService, RealEstateAgent, Restaurant, RoofingContractor, School, SelfStorage,
 SportsActivityLocation, Store, TravelAgency, VeterinaryCare, Winery]
